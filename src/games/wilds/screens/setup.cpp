#include "games/wilds/screens/setup.hpp"

#include "games/wilds/best_climb.hpp"
#include "games/wilds/screens/book.hpp"
#include "games/wilds/screens/box_choice.hpp"
#include "games/wilds/screens/mutation_sheet.hpp"
#include "games/wilds/screens/picker.hpp"
#include "games/wilds/screens/pieces.hpp"
#include "games/wilds/screens/setup_choices.hpp"
#include "games/wilds/text/notation.hpp"
#include "games/wilds/text/wording.hpp"
#include "play/branch.hpp"
#include "shell/fitted_text.hpp"
#include "shell/setup/frame.hpp"
#include "shell/setup/seating.hpp"

namespace gamenight::wilds::screens {
namespace {

constexpr std::size_t giants_across = 3;
constexpr std::size_t giants_a_page = 3 * giants_across;

class WildsSetup : public Screen {
public:
    WildsSetup(App& app, const play::SeatConfigs& seats) : app_(app), seating_(app, seats, 1) {
        deal_roles();
        seating_.on_leaving = [this](Seat seat) {
            const auto left = chosen_.roles.begin() + static_cast<std::ptrdiff_t>(index(seat));
            std::rotate(left, left + 1, chosen_.roles.end());
            const std::span later = std::span(greeted_).subspan(index(seat));
            later.front().clear();
            std::ranges::rotate(later, later.begin() + 1);
        };
    }

    void recall(const Json& written) {
        chosen_.recall(written, content());
        giant_page_ = index(chosen_.giant) / giants_a_page;
    }

    /// A journey is played with the usual box, and by the climbers of its last climb.
    void follow(NextClimb next) {
        chosen_.box.clear();
        if (!next.journey.climbs.empty()) chosen_.difficulty = next.journey.difficulty;
        for (std::size_t seat = 0; seat < next.journey.team.size(); ++seat) {
            chosen_.give(id_at<Seat>(seat), role_of(next.journey.team[seat], chosen_.roles[seat]));
            greeted_[seat] = next.journey.team[seat].name;
        }
        journey_ = std::move(next);
    }

    /// The same climbers, and the next giant that is still bound.
    void vary_giant(const play::Session& finished) {
        const Setup played = setup_of(finished);
        const SetupChoices before{played.giant, played.difficulty, played.climbers, finished.content()->variant};
        recall(before.write(play::content_of<Wilds>(*finished.content())));
        const std::size_t count = content().giants.size();
        const auto ahead = [&](std::size_t steps) { return id_at<GiantId>((index(chosen_.giant) + steps) % count); };
        std::size_t steps = 1;
        const std::set<std::string> freed = freed_by_team();
        while (steps < count && freed.contains(content().giants[ahead(steps)].id)) ++steps;
        chosen_.giant = ahead(steps < count ? steps : 1);
        giant_page_ = index(chosen_.giant) / giants_a_page;
    }

    void back() override {
        if (seating_.close_sheet() || mutations_.close() || std::exchange(picking_, std::nullopt)) return;
        if (journey_) return app_.go_back();
        if (!std::exchange(book_open_, false)) return app_.show_menu();
        giant_page_ = index(chosen_.giant) / giants_a_page;
    }

    void build(Canvas& canvas) override {
        if (journey_) greet_veterans();
        const auto quick_start = [this] {
            deal_roles();
            start();
        };
        Rect area = draw_setup_frame(canvas, app_,
                                     {Wilds::id, "Leviathan Wilds", "title", journey_ ? Callback() : quick_start,
                                      [this] { start(); }, refusal()});
        journey_ ? draw_journey(canvas, area.cut_right(560, gap)) : draw_giants(canvas, area.cut_right(560, gap));
        std::vector<Rect> rows = seating_.draw_panel(canvas, area, words()("wilds.setup.climbers"));
        for (std::size_t at = 0; at < rows.size(); ++at) {
            const Rect role = rows[at].cut_right(470, gap);
            seating_.draw_seat(canvas, rows[at], id_at<Seat>(at), words()("wilds.setup.name"));
            draw_role(canvas, role, id_at<Seat>(at));
        }
        const Callback close = [this] { back(); };
        if (book_open_) book_.draw(canvas, app_, content(), chosen_.giant, freed_by_team(), close);
        mutations_.draw(canvas, content(), chosen_.mutations, words());
        if (picking_) draw_picker(canvas, *picking_, close);
        seating_.draw_sheet(canvas);
    }

    play::Session new_game() const {
        play::Session game = start_game(box(), setup(), app_.random().next_seed());
        game.set_seats(seating_.seats());
        return game;
    }

private:
    const Words& words() const { return app_.words(); }
    const play::SharedContent& box() const { return app_.library().content(Wilds::id, chosen_.box); }
    const Content& content() const { return play::content_of<Wilds>(*box()); }
    void deal_roles() { chosen_.roles = random_roles(content(), max_seats, app_.random()); }

    Role role_of(const Journey::Member& member, Role otherwise) const {
        return {content().characters.find(member.character).value_or(otherwise.character),
                content().classes.find(member.climber_class).value_or(otherwise.climber_class)};
    }

    /// Whoever comes back to a journey gets their climber again, as far as nobody else is playing it.
    void greet_veterans() {
        const play::SeatConfigs seats = seating_.seats();
        for (std::size_t seat = 0; seat < seats.size(); ++seat) {
            if (std::exchange(greeted_[seat], seats[seat].name) == seats[seat].name) continue;
            const Role dealt = chosen_.roles[seat];
            const auto others = std::span(chosen_.roles).first(seats.size());
            for (const Journey::Member& veteran : journey_->journey.played_by(seats[seat].name)) {
                Role role = role_of(veteran, dealt);
                if (role.character != dealt.character &&
                    std::ranges::count(others, role.character, &Role::character) > 0)
                    continue;
                if (std::ranges::count(others, role.climber_class, &Role::climber_class) > 0)
                    role.climber_class = dealt.climber_class;
                chosen_.give(id_at<Seat>(seat), role);
                break;
            }
        }
    }

    Setup setup() const {
        Setup chosen{chosen_.giant,
                     {chosen_.roles.begin(), chosen_.roles.begin() + static_cast<std::ptrdiff_t>(seating_.count())},
                     chosen_.difficulty,
                     known_among(content().mutations, chosen_.mutations)};
        return journey_ ? on_road(chosen, journey_->journey, journey_->map, journey_->road, content()) : chosen;
    }

    std::string refusal() const {
        const Verdict verdict = check_setup(content(), setup());
        return verdict ? explain(content(), *verdict, words()) : seating_.refusal();
    }

    std::set<std::string> freed_by_team() const {
        text::Names team;
        for (const play::SeatConfig& seat : seating_.seats()) {
            if (!seat.bot && !seat.name.empty()) team.push_back(seat.name);
        }
        return giants_freed_by(app_.records(), team);
    }

    void draw_journey(Canvas& canvas, Rect area) {
        const Setup next = setup();
        const Giant& giant = content().giants[next.giant];
        draw_section(canvas, area, words()(giant.name));
        draw_difficulties(canvas, area.cut_bottom(120, 10));
        draw_giant_picture(canvas, area.cut_top(280, 10), giant);
        std::vector<std::string> lines{describe_climb(giant, next.mutations, content(), words())};
        lines.push_back(describe_baggage(journey_->journey, content(), words()));
        if (!lines.back().empty()) lines.back() = words()("wilds.journey.baggage") + ":\n" + lines.back();
        draw_elided(canvas, area, text::join(lines, "\n"),
                    {.size = text_size::body, .colour = parchment, .from_top = true});
    }

    void start() {
        if (!refusal().empty()) return app_.warn(refusal());
        play::Session game = new_game();
        seating_.remember(Wilds::id, chosen_.write(content()));
        app_.start_game(std::move(game));
    }

    void draw_picker(Canvas& canvas, Seat seat, const Callback& close) {
        std::vector<Role> others;
        for (std::size_t at = 0; at < seating_.count(); ++at) {
            if (at != index(seat)) others.push_back(chosen_.roles[at]);
        }
        const auto change = [this, seat](Role role) { chosen_.give(seat, role); };
        picker_.draw(canvas, content(), {chosen_.roles[index(seat)], change, others}, words(), close);
    }

    void draw_role(Canvas& canvas, Rect rect, Seat seat) {
        const Role role = chosen_.roles[index(seat)];
        const Character& character = content().characters[role.character];
        const Class& climber_class = content().classes[role.climber_class];
        const std::string ability = character.ability ? describe(*character.ability, words()) + '\n' : "";
        ui::button(canvas, rect,
                   {.control = {.id = path("pick", seat),
                                .action = [this, seat] { picking_ = seat; },
                                .tip = ability + words()(climber_class.text)},
                    .tone = Tone::lit});
        rect = rect.inset(12, 8);
        canvas.text(rect.cut_bottom(30), words()("wilds.picker.open"), plain(text_size::small, mist, Align::centre));
        std::vector<Rect> halves = rect.shares({1, 1.15F}, 8);
        canvas.picture(halves[0].cut_left(80, 8), {portrait_of(canvas, character)});
        draw_elided(canvas, halves[0], words()(character.name), title(text_size::heading, parchment));
        canvas.picture(halves[1].cut_left(52, 8), {emblem_of(canvas, climber_class)});
        draw_elided(canvas, halves[1], words()(climber_class.name), title(text_size::lead, parchment));
    }

    void draw_giants(Canvas& canvas, Rect area) {
        Rect header = draw_section(canvas, area, words()("wilds.setup.giant"));
        const auto [first, end] = ui::pager(canvas, header.cut_right(170).inset(0, 4), "giants", giant_page_,
                                            content().giants.size(), giants_a_page, parchment);
        if (!app_.library().variants(Wilds::id).empty())
            draw_box_choice(canvas, area.cut_bottom(52, 10), app_.library(), chosen_.box, box_page_, words());
        draw_difficulties(canvas, area.cut_bottom(120, 10));
        const Rect book = area.cut_bottom(52, 8);
        const std::set<std::string> freed = freed_by_team();
        const std::vector<Rect> rows = area.rows(giants_a_page / giants_across, 8);
        for (std::size_t at = first; at < end; ++at)
            draw_giant_tile(canvas, rows[(at - first) / giants_across].columns(giants_across, 8)[at % giants_across],
                            id_at<GiantId>(at), freed);
        const Callback open_book = [this] {
            book_.open_at(chosen_.giant);
            book_open_ = true;
        };
        ui::fitted_button_row(canvas, book,
                              {{{"book", open_book}, words()("wilds.book"), "book", Tone::lit},
                               mutations_.button(content(), chosen_.mutations, words())},
                              6);
    }

    void draw_giant_tile(Canvas& canvas, Rect rect, GiantId id, const std::set<std::string>& freed) {
        const Giant& giant = content().giants[id];
        const bool is_chosen = id == chosen_.giant;
        const std::string tip = words()(giant.idea.empty() ? giant.epithet : giant.idea) + '\n' +
                                best_result(app_, giant, chosen_.difficulty);
        ui::button(
            canvas, rect,
            {.control = {.id = path("giant", giant.id), .action = [this, id] { chosen_.giant = id; }, .tip = tip},
             .tone = chosen_if(is_chosen)});
        rect = rect.inset(5);
        draw_complexity(canvas, rect.cut_bottom(16).centred(90, 16), giant, is_chosen ? ink : parchment_dark);
        draw_elided(canvas, rect.cut_bottom(30), words()(giant.name),
                    title(text_size::body, is_chosen ? ink : parchment, Align::centre));
        draw_giant_picture(canvas, rect, giant, freed.contains(giant.id));
        if (freed.contains(giant.id)) draw_freed_seal(canvas, rect);
    }

    void draw_difficulties(Canvas& canvas, Rect area) {
        std::vector<Button> levels;
        levels.reserve(difficulties.size());
        for (const auto& spelling : difficulty_words) {
            levels.push_back({.control = {path("difficulty", spelling.word),
                                          [this, level = spelling.value] { chosen_.difficulty = level; }},
                              .label = difficulty_name(spelling.value, words()),
                              .tone = chosen_if(chosen_.difficulty == spelling.value)});
        }
        ui::fitted_button_row(canvas, area.cut_top(54, 6), std::move(levels), 6);
        const Rules& rules = content().rules;
        const int rage = rules.rage_after(rules.starting_rage_step[index(chosen_.difficulty)]);
        canvas.text(area, words()(rage > 0 ? "wilds.setup.rage" : "wilds.setup.no-rage", {{"n", rage}}),
                    plain(text_size::body, mist, Align::centre));
    }

    App& app_;
    Seating seating_;
    SetupChoices chosen_;
    GiantBook book_;
    MutationSheet mutations_;
    std::optional<NextClimb> journey_;
    std::array<std::string, max_seats> greeted_;  // the names in the seats when they were last looked at
    ClimberPicker picker_;
    std::size_t giant_page_ = 0;
    std::size_t box_page_ = 0;
    bool book_open_ = false;
    std::optional<Seat> picking_;
};

}  // namespace

std::unique_ptr<Screen> make_wilds_setup(App& app) {
    auto setup = std::make_unique<WildsSetup>(app, app.group().seats);
    setup->recall(app.group().setup_of(Wilds::id));
    return setup;
}

std::unique_ptr<Screen> make_first_wilds_setup(App& app) {
    return std::make_unique<WildsSetup>(app, app.group().seats);
}

std::unique_ptr<Screen> make_next_wilds_setup(App& app, const play::Session& finished) {
    auto setup = std::make_unique<WildsSetup>(app, seats_for_next_game(finished));
    finished.module().id() == Wilds::id ? setup->vary_giant(finished) : setup->recall(app.group().setup_of(Wilds::id));
    return setup;
}

std::unique_ptr<Screen> make_journey_setup(App& app, NextClimb next) {
    play::SeatConfigs seats;
    for (const Journey::Member& member : next.journey.team) seats.push_back({.name = member.name, .bot = member.bot});
    auto setup = std::make_unique<WildsSetup>(app, seats.empty() ? app.group().seats : seats);
    setup->recall(app.group().setup_of(Wilds::id));
    setup->follow(std::move(next));
    return setup;
}

void quick_start_wilds(App& app) {
    app.start_game(WildsSetup(app, {}).new_game());
}

}  // namespace gamenight::wilds::screens
