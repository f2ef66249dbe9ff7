#include "games/kilta/screens/setup.hpp"

#include <span>

#include "games/kilta/screens/cards.hpp"
#include "games/kilta/text/rules_text.hpp"
#include "games/kilta/text/wording.hpp"
#include "play/branch.hpp"
#include "shell/editor/form.hpp"
#include "shell/setup/frame.hpp"
#include "shell/setup/seating.hpp"

namespace gamenight::kilta::screens {
namespace {

class KiltaSetup : public Screen {
public:
    KiltaSetup(App& app, const play::SeatConfigs& seats) : app_(app), seating_(app, seats, min_players) {
        seating_.on_leaving = [this](Seat /*seat*/) { setup_.first.reset(); };
    }

    void recall_sets() { setup_.sets = sets_in(app_.group().setup_of(Kilta::id)); }

    /// As many as can be are sets that the finished game did not have.
    void vary_sets(const play::Session& finished) {
        const std::vector<SetId> played = sets_in(finished.setup());
        setup_.sets = content().animal_sets();
        app_.random().shuffle(setup_.sets);
        std::ranges::stable_partition(setup_.sets, [&](SetId set) { return std::ranges::count(played, set) == 0; });
    }

    /// The next set-up will be like the one before this.
    void forget_afterwards() { is_remembered_ = false; }

    /// Guests learn more when nobody has to look away.
    void make_first() { open_hands(true); }

    /// There is nothing to hide in a sandbox, and nothing to gain by starting.
    void make_sandbox() {
        is_sandbox_ = true;
        forget_afterwards();
        setup_.first = Seat{};
        open_hands(true);
    }

    void back() override {
        if (!seating_.close_sheet()) app_.show_menu();
    }

    void build(Canvas& canvas) override {
        follow_seating();
        const std::string heading = is_sandbox_ ? "Kilta · " + words()("sandbox.title") : "Kilta";
        Rect area = draw_setup_frame(canvas, app_,
                                     {Kilta::id, heading, "kilta/table/village", [this] { quick_start(); },
                                      [this] { start(); }, refusal(), refusal().empty() ? caution() : ""});
        draw_players(canvas, area.cut_left(800, gap));
        draw_sets(canvas, area);
        draw_pointed_card(canvas);
        seating_.draw_sheet(canvas);
    }

    void quick_start() {
        follow_seating();
        setup_.sets = starter_sets(content(), setup_.players);
        start();
    }

private:
    struct Box {
        std::string name;
        std::vector<SetId> sets{};
    };

    const Words& words() const { return app_.words(); }

    const Content& content() const { return play::content_of<Kilta>(app_.library()); }

    /// Those whose packs are gone are left out.
    std::vector<SetId> sets_in(const Json& written) const {
        Faults ignored;
        std::vector<SetId> sets;
        for (const Field& id : Field(written, ignored)["sets"].items()) {
            if (const auto set = content().sets.find(id.word())) sets.push_back(*set);
        }
        return sets;
    }

    std::string refusal() const {
        const Verdict verdict = check_setup(content(), setup_);
        return verdict ? explain(content(), *verdict, words()) : seating_.refusal();
    }

    std::string caution() const {
        const Verdict shortage = check_supply(content(), setup_);
        return shortage ? explain(content(), *shortage, words()) : "";
    }

    void start() {
        if (!refusal().empty()) return app_.warn(refusal());
        play::Session game = start_game(app_.library().content(Kilta::id), setup_, app_.random().next_seed());
        game.set_seats(seating_.seats());
        // The next game is played in earnest.
        if (app_.guides_next_game()) open_hands(false);
        if (is_remembered_) seating_.remember(Kilta::id, game.setup());
        if (!is_sandbox_) return app_.start_game(std::move(game));
        game.make_sandbox();
        app_.show_game({std::move(game), std::nullopt});
    }

    /// Keeps the sets that were picked, and makes up the number.
    void follow_seating() {
        const std::size_t count = seating_.count();
        if (std::exchange(setup_.players, count) == count) return;
        if (setup_.first && index(*setup_.first) >= count) setup_.first.reset();
        for (const SetId set : starter_sets(content(), count)) {
            if (std::ranges::count(setup_.sets, set) == 0) setup_.sets.push_back(set);
        }
        setup_.sets.resize(std::min(setup_.sets.size(), sets_needed(count)));
    }

    void open_hands(bool are_open) {
        for (std::size_t at = 0; at < max_seats; ++at) seating_.config(id_at<Seat>(at)).open_hand = are_open;
    }

    Button seating_button(const std::string& word, bool are_hands_open) {
        const bool is_chosen = std::ranges::all_of(
            seating_.seats(), [&](const play::SeatConfig& each) { return each.open_hand == are_hands_open; });
        const auto choose = [this, are_hands_open] { open_hands(are_hands_open); };
        return {{.id = path("seating", word), .action = choose, .tip = words()("kilta.setup." + word + "-tip")},
                words()("kilta.setup." + word),
                are_hands_open ? "eye" : "eye-off",
                chosen_if(is_chosen)};
    }

    void draw_players(Canvas& canvas, const Rect& area) {
        const std::vector<Rect> rows = seating_.draw_panel(canvas, area, words()("setup.players"), 96);
        for (std::size_t at = 0; at < rows.size(); ++at)
            seating_.draw_seat(canvas, rows[at], id_at<Seat>(at), "", seat_buttons(id_at<Seat>(at)));
        Rect footer = area.inset(22, 12);
        canvas.text(footer.cut_bottom(32, 4), words()("kilta.setup.help"), plain(text_size::small, mist));
        ui::button_row(canvas, footer.cut_bottom(52), {seating_button("secret", false), seating_button("open", true)});
    }

    std::vector<Button> seat_buttons(Seat seat) {
        bool& is_open = seating_.config(seat).open_hand;
        const bool starts = setup_.first == seat;
        const auto toggle_first = [this, seat, starts] { setup_.first = starts ? std::nullopt : std::optional(seat); };
        return {open_hand_button(
                    seat, is_open, [&is_open] { is_open = !is_open; }, words()),
                {{path("first", seat), toggle_first},
                 words()("kilta.setup.starts"),
                 starts ? "check" : "",
                 chosen_if(starts)}};
    }

    /// The base box, each other box by its name, and the sets of packs that name none.
    std::vector<Box> boxes() const {
        std::vector<Box> all;
        for (const SetId id : content().animal_sets()) {
            const SetDefinition& set = content().sets[id];
            // The base box is loaded first, and ends with the junk.
            const bool is_built_in = id < content().cards[content().junk].set;
            const std::string name = set.is_in_base_box()
                                         ? words()(is_built_in ? "kilta.setup.base-box" : "kilta.setup.own-sets")
                                         : words()(set.box);
            const auto known = std::ranges::find(all, name, &Box::name);
            (known != all.end() ? *known : all.emplace_back(Box{name})).sets.push_back(id);
        }
        return all;
    }

    void draw_boxes(Canvas& canvas, Rect row, const std::vector<Box>& all) {
        constexpr std::size_t most_tabs = 4;
        const auto [first, end] = ui::pager(canvas, all.size() > most_tabs ? row.cut_right(180, gap) : Rect{}, "boxes",
                                            box_page_, all.size(), most_tabs, parchment);
        const std::vector<Rect> tabs = row.columns(std::max<std::size_t>(end - first, 2), 8);
        for (std::size_t at = first; at < end; ++at) {
            const auto picked = std::ranges::count_if(
                all[at].sets, [&](SetId set) { return std::ranges::count(setup_.sets, set) > 0; });
            const Callback show = [this, at] {
                box_ = at;
                page_ = 0;
            };
            draw_named_button(canvas, tabs[at - first],
                              {{path("box", at + 1), show},
                               picked > 0 ? all[at].name + " · " + std::to_string(picked) : all[at].name,
                               "",
                               chosen_if(at == box_)});
        }
    }

    void draw_sets(Canvas& canvas, Rect area) {
        constexpr std::size_t per_page = 6;
        Rect header = draw_section(canvas, area, words()("kilta.setup.sets"));
        const Callback shuffle = [this] {
            setup_.sets = random_sets(content(), setup_.players, app_.random(), Boxes::all);
        };
        const Callback suggest = [this] { setup_.sets = suggested_sets(content(), setup_, app_.random()); };
        ui::button(canvas, header.cut_right(170, 8),
                   {{.id = "sets/random", .action = shuffle, .tip = words()("kilta.setup.random-tip")},
                    words()("setup.random"),
                    "die"});
        ui::button(canvas, header.cut_right(250, gap),
                   {{.id = "sets/suggest", .action = suggest, .tip = words()("kilta.setup.mix-tip")},
                    words()("kilta.setup.mix"),
                    "hint"});
        const int needed = static_cast<int>(sets_needed(setup_.players));
        canvas.text(header, words()("kilta.setup.picked", {{"n", count_of(setup_.sets)}, {"m", needed}}),
                    plain(text_size::lead, mist));

        const std::vector<Box> all = boxes();
        box_ = std::min(box_, all.size() - 1);
        const std::vector<SetId>& sets = all[box_].sets;
        Rect tabs = area.cut_top(50, 10);
        const auto [first, end] = ui::pager(canvas, sets.size() > per_page ? tabs.cut_right(200, gap) : Rect{}, "sets",
                                            page_, sets.size(), per_page, parchment);
        draw_boxes(canvas, tabs, all);
        const std::vector<Rect> rows = area.rows(per_page / 2, 10);
        for (std::size_t at = first; at < end; ++at)
            draw_set(canvas, rows[(at - first) / 2].columns(2, gap)[(at - first) % 2], sets[at]);
    }

    /// A set too many takes the place of one in another box, which is out of sight.
    void toggle_set(SetId id) {
        if (std::erase(setup_.sets, id) > 0) return;
        const std::vector<SetId> in_sight = boxes()[box_].sets;
        const auto unseen =
            std::ranges::find_if(setup_.sets, [&](SetId set) { return std::ranges::count(in_sight, set) == 0; });
        if (setup_.sets.size() >= sets_needed(setup_.players) && unseen != setup_.sets.end()) setup_.sets.erase(unseen);
        setup_.sets.push_back(id);
    }

    void draw_set(Canvas& canvas, const Rect& rect, SetId id) {
        const SetDefinition& set = content().sets[id];
        const bool picked = std::ranges::count(setup_.sets, id) > 0;
        const auto toggle = [this, id] { toggle_set(id); };
        std::vector<std::string> partners;
        partners.reserve(set.goes_with.size());
        for (const SetId other : set.goes_with) partners.push_back(words()(content().sets[other].name));
        std::string tip = rule_of(content(), set, words());
        if (!partners.empty())
            tip += (tip.empty() ? "" : "\n") + words()("kilta.setup.goes-with", {{"sets", text::join(partners, ", ")}});
        ui::button(canvas, rect,
                   {.control = {.id = path("set", set.id), .action = toggle, .tip = tip}, .tone = chosen_if(picked)});
        Rect inside = rect.inset(gap, 10);

        const std::vector<CardId> cards = set.cards;
        const std::vector<Rect> places = inside.cut_bottom(78, 4).fan(cards.size(), 68, 7);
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

    Seating seating_;
    Setup setup_{.players = 0};  // until it first follows the seating
    std::size_t box_ = 0;
    std::size_t box_page_ = 0;
    std::size_t page_ = 0;
    bool is_sandbox_ = false;
    bool is_remembered_ = true;
};

}  // namespace

std::unique_ptr<Screen> make_kilta_setup(App& app) {
    auto setup = std::make_unique<KiltaSetup>(app, app.group().seats);
    setup->recall_sets();
    return setup;
}

std::unique_ptr<Screen> make_next_kilta_setup(App& app, const play::Session& finished) {
    auto setup = std::make_unique<KiltaSetup>(app, seats_for_next_game(finished));
    finished.module().id() == Kilta::id ? setup->vary_sets(finished) : setup->recall_sets();
    return setup;
}

std::unique_ptr<Screen> make_first_kilta_setup(App& app) {
    auto setup = std::make_unique<KiltaSetup>(app, app.group().seats);
    setup->make_first();
    return setup;
}

std::unique_ptr<Screen> make_kilta_sandbox_setup(App& app) {
    auto setup = std::make_unique<KiltaSetup>(app, play::SeatConfigs());
    setup->make_sandbox();
    return setup;
}

void quick_start_kilta(App& app) {
    KiltaSetup setup(app, {});
    setup.forget_afterwards();
    setup.quick_start();
}

}  // namespace gamenight::kilta::screens
