#include "screens/wilds/setup.hpp"

#include "screens/game_screen.hpp"
#include "screens/setup_frame.hpp"
#include "screens/wilds/pieces.hpp"
#include "text/wilds_notation.hpp"
#include "text/wilds_text.hpp"

namespace gamenight::screens {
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
    canvas.text(rect, name, title(30, parchment, Align::centre));
}

class WildsSetup : public Screen {
public:
    explicit WildsSetup(App& app)
        : app_(app), content_(app.shelf().content<Wilds>()), roles_(random_roles(content_, max_seats, app.random())) {
        setup_.difficulty = wilds::Difficulty::easy;
    }

    void back() override { app_.show_menu(); }

    void build(Canvas& canvas) override {
        Rect area = draw_setup_frame(canvas, app_,
                                     {"Leviathan Wilds", "title", [this] { quick_start(); }, [this] { start(); }, ""});
        draw_giant(canvas, area.cut_left(470, gap));
        Rect header = draw_section(canvas, area, words()("wilds.setup.climbers"));
        ui::button_row(canvas, header.cut_right(360),
                       seat_count_buttons(1, count_, [this](std::size_t count) { count_ = count; }));
        const std::vector<Rect> columns =
            area.fan(count_, std::min(420.0F, (area.w + gap) / static_cast<float>(count_) - gap), gap);
        for (std::size_t at = 0; at < count_; ++at) draw_climber(canvas, columns[at], id_at<Seat>(at));
        if (const auto pointed = std::exchange(pointed_, std::nullopt))
            draw_item_card(canvas, pointed->first, pointed->second, {});
    }

    void quick_start() {
        roles_ = random_roles(content_, max_seats, app_.random());
        start();
    }

private:
    const Words& words() const { return app_.words(); }

    void start() {
        const auto count = static_cast<std::ptrdiff_t>(count_);
        setup_.climbers = {roles_.begin(), roles_.begin() + count};
        start_game<Wilds>(app_, app_.shelf().box<Wilds>(), setup_, {sitters_.begin(), sitters_.begin() + count});
    }

    /// No two climbers share a character or a class, so whoever had the new one gets the old one.
    template <class Id>
    void trade(Seat seat, Id wilds::Role::*part, std::size_t steps, std::size_t count) {
        Id& own = roles_[index(seat)].*part;
        Id wanted = id_after(own, steps, count);
        const auto holder = [&] { return std::ranges::find(roles_, wanted, part); };
        const auto seated = [&] { return holder() - roles_.begin() < static_cast<std::ptrdiff_t>(count_); };
        // While there are free ones, other players' choices are passed over and left alone.
        while (count > count_ && seated()) wanted = id_after(wanted, steps, count);
        if (holder() != roles_.end()) (*holder()).*part = own;
        own = wanted;
    }

    void draw_giant(Canvas& canvas, Rect area) {
        const wilds::Giant& giant = content_.giants[setup_.giant];
        draw_section(canvas, area, words()("wilds.setup.giant"));
        const Rect picture = area.cut_top(270, 10);
        canvas.panel(picture, well);
        canvas.picture(picture, {.name = canvas.art(path("wilds/giants", giant.id), "wilds/pieces/crystal"),
                                 .fit = Fit::cover,
                                 .radius = 10});
        draw_chooser(
            canvas, area.cut_top(46), "giant", words()(giant.name), content_.giants.size(),
            [this](std::size_t steps) { setup_.giant = id_after(setup_.giant, steps, content_.giants.size()); });
        canvas.text(area.cut_top(30, 4), words()(giant.epithet), {22, mist, ui::Face::italic, Align::centre});

        std::vector<Button> levels;
        levels.reserve(wilds::difficulties.size());
        for (const auto& spelling : text::wilds_difficulties) {
            levels.push_back({.control = {path("difficulty", spelling.word),
                                          [this, level = spelling.value] { setup_.difficulty = level; }},
                              .label = words()("wilds.difficulty." + std::string(spelling.word)),
                              .tone = chosen_if(setup_.difficulty == spelling.value)});
        }
        const std::vector<int>& track = content_.rules.rage_track;
        const auto second_round =
            std::min(static_cast<std::size_t>(content_.rules.starting_rage_step[index(setup_.difficulty)]) + 1,
                     track.size() - 1);
        canvas.text(area.cut_bottom(56, 4), words()("wilds.setup.rage", {{"n", track[second_round]}}),
                    plain(21, mist, Align::centre));
        ui::button_row(canvas, area.cut_bottom(54, 8), {levels.begin() + 2, levels.end()}, 8);
        ui::button_row(canvas, area.cut_bottom(54, 6), {levels.begin(), levels.begin() + 2}, 8);
        canvas.text(area.cut_bottom(40), words()("wilds.setup.difficulty"), title(28, parchment));
        canvas.text(area, text::join(text::describe_rules(content_, giant, words()), " "),
                    plain(21, mist, Align::centre));
    }

    void draw_cards(Canvas& canvas, const Rect& rect, const std::string& id, std::vector<wilds::SkillId> cards) {
        cards.erase(std::unique(cards.begin(), cards.end()), cards.end());
        const std::vector<Rect> places = rect.fan(cards.size(), 50, 4);
        for (std::size_t at = 0; at < cards.size(); ++at) {
            const Item item = item_of(content_.skills[cards[at]], words());
            canvas.picture(places[at], {.name = canvas.art(item.picture, plain_item), .fit = Fit::cover, .radius = 8});
            if (canvas.control(places[at], {path(id, at + 1)})) pointed_ = {places[at], item};
        }
    }

    void draw_climber(Canvas& canvas, const Rect& column, Seat seat) {
        const wilds::Role role = roles_[index(seat)];
        const wilds::Character& character = content_.characters[role.character];
        const wilds::Class& climber_class = content_.classes[role.climber_class];
        canvas.panel(column, {.fill = plum.faded(0.6F), .radius = radius});
        Rect area = column.inset(12);
        session::Sitter& sitter = sitters_[index(seat)];
        ui::text_field(canvas, area.cut_top(52, 6), path("name", seat), sitter.name, words()("wilds.setup.name"));
        ui::button(canvas, area.cut_top(44, 6),
                   sitter_button(
                       seat, sitter, [&sitter](session::Sitter next) { sitter = std::move(next); }, words()));

        canvas.picture(area.cut_top(84, 2), {portrait_of(canvas, character)});
        draw_chooser(canvas, area.cut_top(46, 4), path("character", seat), words()(character.name),
                     content_.characters.size(), [this, seat](std::size_t steps) {
                         trade(seat, &wilds::Role::character, steps, content_.characters.size());
                     });
        Rect class_area = area.cut_bottom(222, 6);
        draw_cards(canvas, area.cut_bottom(50, 6), path("character-card", seat), character.cards);
        canvas.text(area.cut_top(52, 2), words()(character.text), {20, mist, ui::Face::italic, Align::centre});
        if (character.ability)
            canvas.text(area, text::describe(*character.ability, words()), plain(20, parchment, Align::centre));

        canvas.panel(class_area.cut_top(1, 8), {.fill = edge});
        canvas.picture(class_area.cut_top(52, 2), {canvas.art(path("wilds/classes", climber_class.id), "icons/star")});
        draw_chooser(canvas, class_area.cut_top(46, 4), path("class", seat), words()(climber_class.name),
                     content_.classes.size(), [this, seat](std::size_t steps) {
                         trade(seat, &wilds::Role::climber_class, steps, content_.classes.size());
                     });
        draw_cards(canvas, class_area.cut_bottom(50, 4), path("class-card", seat), climber_class.cards);
        canvas.text(class_area, words()(climber_class.text), {20, mist, ui::Face::italic, Align::centre});
    }

    App& app_;
    const wilds::Content& content_;
    wilds::Setup setup_;
    std::vector<wilds::Role> roles_;  // one for every seat, taken or not
    std::size_t count_ = 2;
    std::array<session::Sitter, max_seats> sitters_;
    std::optional<std::pair<Rect, Item>> pointed_;
};

}  // namespace

std::unique_ptr<Screen> make_wilds_setup(App& app) {
    return std::make_unique<WildsSetup>(app);
}

void quick_start_wilds(App& app) {
    WildsSetup(app).quick_start();
}

}  // namespace gamenight::screens
