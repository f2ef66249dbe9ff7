#include "games/wilds/screens/setup.hpp"

#include "games/wilds/screens/book.hpp"
#include "games/wilds/screens/box_button.hpp"
#include "games/wilds/screens/picker.hpp"
#include "games/wilds/screens/pieces.hpp"
#include "games/wilds/text/notation.hpp"
#include "games/wilds/text/wording.hpp"
#include "shell/setup_frame.hpp"

namespace gamenight::wilds::screens {
namespace {

template <class Id>
Id id_after(Id id, std::size_t steps, std::size_t count) {
    return id_at<Id>((index(id) + steps) % count);
}

/// Draws a name between arrows. `turn` gets how many steps on to go.
void draw_chooser(Canvas& canvas, Rect rect, const std::string& id, const std::string& name, std::size_t count,
                  const std::function<void(std::size_t)>& turn) {
    if (count > 1) {
        ui::button(canvas, rect.cut_left(46, 4),
                   {.control = {path(id, "previous"), [turn, count] { turn(count - 1); }}, .icon = "left"});
        ui::button(canvas, rect.cut_right(46, 4),
                   {.control = {path(id, "next"), [turn] { turn(1); }}, .icon = "right"});
    }
    canvas.text(rect, name, title(text_size::heading, parchment, Align::centre));
}

class WildsSetup : public Screen {
public:
    explicit WildsSetup(App& app) : app_(app), roles_(random_roles(content(), max_seats, app.random())) {
        setup_.difficulty = Difficulty::easy;
    }

    void back() override {
        if (!book_open_ && !picking_) return app_.show_menu();
        book_open_ = false;
        picking_.reset();
    }

    void build(Canvas& canvas) override {
        Rect area = draw_setup_frame(
            canvas, app_, {Wilds::id, "Leviathan Wilds", "title", [this] { quick_start(); }, [this] { start(); }, ""});
        draw_giant(canvas, area.cut_left(470, gap));
        Rect header = draw_section(canvas, area, words()("wilds.setup.climbers"));
        ui::button_row(canvas, header.cut_right(360),
                       seat_count_buttons(1, count_, [this](std::size_t count) { count_ = count; }));
        if (!app_.library().variants(Wilds::id).empty())
            ui::button(canvas, header.cut_right(420).moved(-2 * gap, 0), box_button(app_.library(), own_box_, words()));
        const std::vector<Rect> columns =
            area.fan(count_, std::min(420.0F, (area.w + gap) / static_cast<float>(count_) - gap), gap);
        for (std::size_t at = 0; at < count_; ++at) draw_climber(canvas, columns[at], id_at<Seat>(at));
        const Callback close = [this] { back(); };
        if (book_open_) book_.draw(canvas, app_, content(), setup_.giant, close);
        if (picking_) draw_picker(canvas, *picking_, close);
    }

    void quick_start() {
        roles_ = random_roles(content(), max_seats, app_.random());
        start();
    }

private:
    const Words& words() const { return app_.words(); }
    const play::SharedContent& box() const { return app_.library().content(Wilds::id, own_box_); }
    const Content& content() const { return play::content_of<Wilds>(*box()); }

    void start() {
        const auto count = static_cast<std::ptrdiff_t>(count_);
        setup_.climbers = {roles_.begin(), roles_.begin() + count};
        play::Session game = start_game(box(), setup_, app_.random().next_seed());
        game.set_seats({seats_.begin(), seats_.end()});
        app_.start_game(std::move(game));
    }

    /// No two climbers share a character or a class, so whoever had the new one gets the old one.
    template <class Id>
    void trade(Seat seat, Id Role::*part, Id wanted) {
        Id& own = roles_[index(seat)].*part;
        if (const auto holder = std::ranges::find(roles_, wanted, part); holder != roles_.end()) (*holder).*part = own;
        own = wanted;
    }

    /// While there are free ones, other players' choices are passed over and left alone.
    template <class Id>
    void turn(Seat seat, Id Role::*part, std::size_t steps, std::size_t count) {
        const std::span seated = std::span(roles_).first(count_);
        Id wanted = id_after(roles_[index(seat)].*part, steps, count);
        while (count > count_ && std::ranges::find(seated, wanted, part) != seated.end())
            wanted = id_after(wanted, steps, count);
        trade(seat, part, wanted);
    }

    void draw_picker(Canvas& canvas, Seat seat, const Callback& close) {
        std::vector<Role> others;
        for (std::size_t at = 0; at < count_; ++at) {
            if (at != index(seat)) others.push_back(roles_[at]);
        }
        const auto change = [this, seat](Role role) {
            trade(seat, &Role::character, role.character);
            trade(seat, &Role::climber_class, role.climber_class);
        };
        picker_.draw(canvas, content(), {roles_[index(seat)], change, others}, words(), close);
    }

    void draw_giant(Canvas& canvas, Rect area) {
        const Giant& giant = content().giants[setup_.giant];
        draw_section(canvas, area, words()("wilds.setup.giant"));
        const Callback open_book = [this] { book_open_ = true; };
        const Rect picture = area.cut_top(240, 10);
        draw_giant_picture(canvas, picture, giant);
        canvas.control(picture, {.id = "giant/picture", .action = open_book, .reach = ui::Reach::mouse});
        draw_chooser(
            canvas, area.cut_top(46), "giant", words()(giant.name), content().giants.size(),
            [this](std::size_t steps) { setup_.giant = id_after(setup_.giant, steps, content().giants.size()); });
        canvas.text(area.cut_top(30, 4), words()(giant.epithet),
                    {text_size::body, mist, ui::Face::italic, Align::centre});
        draw_complexity(canvas, area.cut_top(26, 10).centred(140, 26), giant, parchment_dark);
        ui::button(canvas, area.cut_top(58, 6), {{"book", open_book}, words()("wilds.book"), "book", Tone::lit});

        std::vector<Button> levels;
        levels.reserve(difficulties.size());
        for (const auto& spelling : difficulty_words) {
            levels.push_back({.control = {path("difficulty", spelling.word),
                                          [this, level = spelling.value] { setup_.difficulty = level; }},
                              .label = difficulty_name(spelling.value, words()),
                              .tone = chosen_if(setup_.difficulty == spelling.value)});
        }
        const Rules& rules = content().rules;
        const int rage = rules.rage_after(rules.starting_rage_step[index(setup_.difficulty)]);
        canvas.text(area.cut_bottom(56, 4), words()("wilds.setup.rage", {{"n", rage}}),
                    plain(text_size::body, mist, Align::centre));
        ui::button_row(canvas, area.cut_bottom(54, 8), {levels.begin() + 2, levels.end()}, 8);
        ui::button_row(canvas, area.cut_bottom(54, 6), {levels.begin(), levels.begin() + 2}, 8);
        canvas.text(area.cut_bottom(40), words()("wilds.setup.difficulty"), title(text_size::heading, parchment));
        canvas.text(area, best_result(app_, giant, setup_.difficulty), plain(text_size::body, mist, Align::centre));
    }

    void draw_climber(Canvas& canvas, const Rect& column, Seat seat) {
        const Role role = roles_[index(seat)];
        const Character& character = content().characters[role.character];
        const Class& climber_class = content().classes[role.climber_class];
        canvas.panel(column, {.fill = plum.faded(0.6F), .radius = radius});
        Rect area = column.inset(12);
        play::SeatConfig& seat_config = seats_[index(seat)];
        ui::text_field(canvas, area.cut_top(52, 6),
                       {path("name", seat), seat_config.name, words()("wilds.setup.name")});
        ui::button(
            canvas, area.cut_top(44, 6),
            occupant_button(
                seat, seat_config, [&seat_config](play::SeatConfig next) { seat_config = std::move(next); }, words()));

        canvas.picture(area.cut_top(110, 2), {portrait_of(canvas, character)});
        draw_chooser(
            canvas, area.cut_top(46, 4), path("character", seat), words()(character.name), content().characters.size(),
            [this, seat](std::size_t steps) { turn(seat, &Role::character, steps, content().characters.size()); });
        ui::button(
            canvas, area.cut_bottom(54, 6),
            {{path("pick", seat), [this, seat] { picking_ = seat; }}, words()("wilds.picker.open"), "deck", Tone::lit});
        Rect class_area = area.cut_bottom(186, 6);
        canvas.text(area.cut_top(76, 2), words()(character.text),
                    {text_size::small, mist, ui::Face::italic, Align::centre});
        if (character.ability)
            canvas.text(area, describe(*character.ability, words()), plain(text_size::small, parchment, Align::centre));

        canvas.panel(class_area.cut_top(1, 8), {.fill = edge});
        canvas.picture(class_area.cut_top(52, 2), {emblem_of(canvas, climber_class)});
        draw_chooser(canvas, class_area.cut_top(46, 4), path("class", seat), words()(climber_class.name),
                     content().classes.size(), [this, seat](std::size_t steps) {
                         turn(seat, &Role::climber_class, steps, content().classes.size());
                     });
        canvas.text(class_area, words()(climber_class.text), {text_size::small, mist, ui::Face::italic, Align::centre});
    }

    App& app_;
    std::string own_box_;  // empty for the usual one
    Setup setup_;
    std::vector<Role> roles_;  // one for every seat, taken or not
    std::size_t count_ = 2;
    std::array<play::SeatConfig, max_seats> seats_;
    GiantBook book_;
    ClimberPicker picker_;
    bool book_open_ = false;
    std::optional<Seat> picking_;
};

}  // namespace

std::unique_ptr<Screen> make_wilds_setup(App& app) {
    return std::make_unique<WildsSetup>(app);
}

void quick_start_wilds(App& app) {
    WildsSetup(app).quick_start();
}

}  // namespace gamenight::wilds::screens
