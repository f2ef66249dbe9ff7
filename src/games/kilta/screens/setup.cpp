#include "games/kilta/screens/setup.hpp"

#include "games/kilta/screens/cards.hpp"
#include "games/kilta/text/wording.hpp"
#include "shell/setup_frame.hpp"

#include <span>

namespace gamenight::kilta::screens {
namespace {

class KiltaSetup : public Screen {
public:
    explicit KiltaSetup(App& app) : app_(app) { seat_players(min_players); }

    /// There is nothing to hide in a sandbox, and nothing to gain by starting.
    void make_sandbox() {
        is_sandbox_ = true;
        setup_.first = Seat{};
        for (play::SeatConfig& seat_config : seats_) seat_config.open_hand = true;
    }

    void back() override { app_.show_menu(); }

    void build(Canvas& canvas) override {
        const auto refusal = check_setup(content(), setup_);
        const std::string heading = is_sandbox_ ? "Kilta · " + words()("sandbox.title") : "Kilta";
        Rect area =
            draw_setup_frame(canvas, app_,
                             {Kilta::id, heading, "kilta/table/village", [this] { quick_start(); }, [this] { start(); },
                              refusal ? explain(content(), *refusal, words()) : "", refusal ? "" : caution()});
        draw_players(canvas, area.cut_left(720, gap));
        draw_sets(canvas, area);
        draw_pointed_card(canvas);
    }

    void quick_start() {
        setup_.sets = starter_sets(content(), setup_.players);
        start();
    }

private:
    const Words& words() const { return app_.words(); }

    const Content& content() const { return play::content_of<Kilta>(app_.library()); }

    std::string caution() const {
        const Verdict shortage = check_supply(content(), setup_);
        return shortage ? explain(content(), *shortage, words()) : "";
    }

    void start() {
        if (const auto refusal = check_setup(content(), setup_))
            return app_.warn(explain(content(), *refusal, words()));
        play::Session game = start_game(app_.library().content(Kilta::id), setup_, app_.random().next_seed());
        game.set_seats({seats_.begin(), seats_.end()});
        if (!is_sandbox_) return app_.start_game(std::move(game));
        game.make_sandbox();
        app_.show_game({std::move(game), std::nullopt});
    }

    /// Keeps the sets that were picked, and makes up the number.
    void seat_players(std::size_t count) {
        setup_.players = count;
        if (setup_.first && index(*setup_.first) >= count) setup_.first.reset();
        for (const SetId set : starter_sets(content(), count)) {
            if (std::ranges::count(setup_.sets, set) == 0) setup_.sets.push_back(set);
        }
        setup_.sets.resize(std::min(setup_.sets.size(), sets_needed(count)));
    }

    Button seating_button(const std::string& word, bool are_hands_open) {
        const bool is_chosen =
            std::ranges::all_of(std::span(seats_).first(setup_.players),
                                [&](const play::SeatConfig& each) { return each.open_hand == are_hands_open; });
        const auto choose = [this, are_hands_open] {
            for (play::SeatConfig& each : seats_) each.open_hand = are_hands_open;
        };
        return {{.id = path("seating", word), .action = choose, .tip = words()("kilta.setup." + word + "-tip")},
                words()("kilta.setup." + word),
                are_hands_open ? "eye" : "eye-off",
                chosen_if(is_chosen)};
    }

    void draw_players(Canvas& canvas, Rect area) {
        Rect header = draw_section(canvas, area, words()("setup.players"));
        ui::button_row(
            canvas, header.cut_right(270),
            seat_count_buttons(min_players, setup_.players, [this](std::size_t count) { seat_players(count); }));
        canvas.text(area.cut_bottom(32, 4), words()("kilta.setup.help"), plain(text_size::small, mist));
        ui::button_row(canvas, area.cut_top(52, 8), {seating_button("secret", false), seating_button("open", true)});
        const std::vector<Rect> rows = area.rows(max_seats, 10);
        for (std::size_t at = 0; at < setup_.players; ++at) draw_player(canvas, rows[at], id_at<Seat>(at));
    }

    void draw_player(Canvas& canvas, Rect row, Seat seat) {
        play::SeatConfig& seat_config = seats_[index(seat)];
        canvas.panel(row, {.fill = plum.faded(0.6F), .radius = radius});
        row = row.inset(12);
        canvas.picture(row.cut_left(104, gap), {avatar_of(seat, seat_config)});
        Rect top = row.cut_top(56, 8);
        ui::button(
            canvas, top.cut_right(220, 8),
            occupant_button(
                seat, seat_config, [&seat_config](play::SeatConfig next) { seat_config = std::move(next); }, words()));
        ui::text_field(canvas, top,
                       {path("name", seat), seat_config.name,
                        words()(seat_config.bot ? "seat.numbered-bot" : "seat.numbered", {{"n", number(seat)}})});
        const bool starts = setup_.first == seat;
        const auto toggle_first = [this, seat, starts] { setup_.first = starts ? std::nullopt : std::optional(seat); };
        ui::button_row(canvas, row,
                       {open_hand_button(
                            seat, seat_config.open_hand,
                            [&seat_config] { seat_config.open_hand = !seat_config.open_hand; }, words()),
                        {{path("first", seat), toggle_first},
                         words()("kilta.setup.starts"),
                         starts ? "check" : "",
                         chosen_if(starts)}},
                       8);
    }

    void draw_sets(Canvas& canvas, Rect area) {
        constexpr std::size_t per_page = 6;
        Rect header = draw_section(canvas, area, words()("kilta.setup.sets"));
        ui::button(canvas, header.cut_right(200, gap),
                   {{"sets/random", [this] { setup_.sets = random_sets(content(), setup_.players, app_.random()); }},
                    words()("setup.random"),
                    "die"});
        const std::vector<SetId> sets = content().animal_sets();
        const auto [first, end] =
            ui::pager(canvas, header.cut_right(200), "sets", page_, sets.size(), per_page, parchment);
        const int needed = static_cast<int>(sets_needed(setup_.players));
        canvas.text(header, words()("kilta.setup.picked", {{"n", count_of(setup_.sets)}, {"m", needed}}),
                    plain(text_size::lead, mist));
        const std::vector<Rect> rows = area.rows(per_page / 2, gap);
        for (std::size_t at = first; at < end; ++at)
            draw_set(canvas, rows[(at - first) / 2].columns(2, gap)[at % 2], sets[at]);
    }

    void draw_set(Canvas& canvas, const Rect& rect, SetId id) {
        const SetDefinition& set = content().sets[id];
        const bool picked = std::ranges::count(setup_.sets, id) > 0;
        const auto toggle = [this, id] {
            if (std::erase(setup_.sets, id) == 0) setup_.sets.push_back(id);
        };
        ui::button(canvas, rect, {.control = {path("set", set.id), toggle}, .tone = chosen_if(picked)});
        Rect inside = rect.inset(gap);

        const std::vector<CardId> cards = content().cards_of(id);
        const std::vector<Rect> places = inside.cut_bottom(84, 6).fan(cards.size(), 68, 7);
        for (std::size_t at = 0; at < cards.size(); ++at) {
            const CardDefinition& card = content().cards[cards[at]];
            draw_mini_card(canvas, places[at], content(), cards[at]);
            canvas.control(places[at], {.id = path("set-card", card.id), .action = toggle, .reach = ui::Reach::arrows});
        }
        Rect heading = inside.cut_top(44, 4);
        draw_emblem(canvas, heading.cut_left(44, 10), set);
        if (picked) canvas.icon(heading.cut_right(34).square(), "check", ink);
        canvas.text(heading, words()(set.name), title(text_size::heading, picked ? ink : parchment));
        canvas.text(inside, words()(set.text), plain(text_size::body, picked ? faint_ink : mist));
    }

    void draw_pointed_card(Canvas& canvas) const {
        for (std::size_t at = 0; at < content().cards.size(); ++at) {
            const auto card = id_at<CardId>(at);
            const std::string id = path("set-card", content().cards[card].id);
            const std::optional<Rect> place = canvas.hovers(id) ? canvas.place_of(id) : std::nullopt;
            if (!place) continue;
            const Rect rect = ui::beside(canvas, *place, large_card_width(canvas), large_card_height(canvas));
            return draw_large_card(canvas, rect, content(), card, words());
        }
    }

    App& app_;

    Setup setup_;
    std::array<play::SeatConfig, max_seats> seats_;
    std::size_t page_ = 0;
    bool is_sandbox_ = false;
};

}  // namespace

std::unique_ptr<Screen> make_kilta_setup(App& app) {
    return std::make_unique<KiltaSetup>(app);
}

std::unique_ptr<Screen> make_kilta_sandbox_setup(App& app) {
    auto setup = std::make_unique<KiltaSetup>(app);
    setup->make_sandbox();
    return setup;
}

void quick_start_kilta(App& app) {
    KiltaSetup(app).quick_start();
}

}  // namespace gamenight::kilta::screens
