// Wilds' screens, as the shell sees them.
#include "games/wilds/lab/lab.hpp"
#include "games/wilds/lab/test_climb.hpp"
#include "games/wilds/screens/bench_games.hpp"
#include "games/wilds/screens/journey_page.hpp"
#include "games/wilds/screens/pieces.hpp"
#include "games/wilds/screens/play.hpp"
#include "games/wilds/screens/setup.hpp"
#include "games/wilds/screens/summaries.hpp"
#include "games/wilds/text/wording.hpp"

namespace gamenight::wilds {

namespace screens {
namespace {

class Screens final : public GameScreens {
public:
    Screens() : GameScreens(game_module()) {}

    std::unique_ptr<Screen> make_setup(App& app) const override { return make_wilds_setup(app); }
    void quick_start(App& app) const override { quick_start_wilds(app); }
    std::unique_ptr<Screen> make_next_setup(App& app, const play::Session& finished) const override {
        return make_next_wilds_setup(app, finished);
    }
    std::unique_ptr<Screen> make_first_setup(App& app) const override { return make_first_wilds_setup(app); }
    std::string variation(const Words& words) const override { return words("wilds.again"); }
    std::unique_ptr<TableScreen> make_table(App& app, play::Match& match, bool /*behind_curtain*/) const override {
        return make_wilds_play(app, match);
    }
    std::unique_ptr<Screen> make_play(App& app, play::Match& match, bool /*behind_curtain*/) const override {
        if (needs_edit_tools(match.game())) return make_test_climb(app, match);
        return make_wilds_play(app, match);
    }

    std::string cover(const play::GameContent& content) const override {
        return path("wilds/giants", play::content_of<Wilds>(content).giants.begin()->id);
    }

    std::vector<Button> cover_buttons(App& app) const override {
        return {{{.id = "wilds/journey",
                  .action = [&app] { app.show(make_journey_page(app)); },
                  .tip = app.words()("wilds.journey.tip")},
                 app.words()("wilds.journey.title"),
                 "globe"}};
    }

    std::optional<Button> way_on(App& app, const play::Session& finished) const override {
        const std::optional<JourneyMark> mark = setup_of(finished).journey;
        if (!mark || finished.is_branch()) return std::nullopt;
        return Button{{"ending/journey", [&app, id = mark->id] { app.show(make_journey_page(app, id)); }},
                      app.words()("wilds.journey.go-on"),
                      "globe",
                      Tone::primary};
    }

    std::vector<MenuEntry> menu_entries() const override {
        return {{"lab", "lab.title", "flask", [](App& app) { app.show(make_lab(app)); }}};
    }

    WatchChoices watch_choices(const play::GameContent& content, const Words& words) const override {
        WatchChoices watch{"giant", {}};
        for (const Giant& giant : play::content_of<Wilds>(content).giants)
            watch.choices.push_back({words(giant.name), path("wilds/giants", giant.id), {{"giant", giant.id}}});
        watch.choices.front().options["difficulty"] = std::string("easy");
        return watch;
    }

    std::string title_of(const play::Session& game, const Words& words) const override {
        const std::string name = words(play::view_of<Wilds>(game, std::nullopt).giant().name);
        return name + (setup_of(game).journey && !game.is_branch() ? " · " + words("wilds.journey.title") : "");
    }

    void draw_thumbnail(Canvas& canvas, const Rect& rect, const play::Session& game) const override {
        draw_small_board(canvas, rect, game);
    }

    std::vector<Plot> plots_of(const play::Session& game) const override { return climb_plots(game); }

    std::vector<text::LogLine> tale_of(const play::Session& game, const Words& words) const override {
        return climb_tale(game, words);
    }
    std::optional<Trophies> trophies_of(const storage::GameRecords& wins, const play::GameContent& content,
                                        const Words& words) const override {
        return freed_giants(wins, play::content_of<Wilds>(content), words);
    }
    /// A giant whose pack is not in the library goes by its id.
    ResultCaption caption_of(const storage::GameRecord& record, const play::GameContent& content,
                             const Words& words) const override {
        const ClimbRecord climb = climb_in(record.details);
        const auto& giants = play::content_of<Wilds>(content).giants;
        const auto giant = giants.find(climb.giant);
        std::vector<std::string> parts{giant ? words(giants[*giant].name) : climb.giant,
                                       difficulty_name(climb.difficulty, words)};
        if (!climb.box.empty()) parts.push_back(climb.box);
        if (climb.journey) parts.push_back(words("wilds.journey.title"));
        const auto& mutations = play::content_of<Wilds>(content).mutations;
        for (const std::string& id : climb.mutations)
            parts.push_back(mutations.find(id) ? words(mutations[*mutations.find(id)].name) : id);
        return {text::join(parts, " · "), words("results.crystals-left", {{"n", climb.crystals_left}})};
    }

    void draw_card(Canvas& canvas, const Rect& rect, const play::GameContent& loaded, std::string_view card,
                   const Words& words) const override {
        const Content& content = play::content_of<Wilds>(loaded);
        if (const auto found = content.skills.find(card))
            draw_item(canvas, rect, item_of(content.skills[*found], words));
    }

    std::vector<Json> many_packs() const override { return packs_of_classes_and_a_colossus(); }

    play::Session largest_game(const play::ContentLibrary& library, std::uint64_t seed,
                               const Words& words) const override {
        return climb_of_colossus(library, seed, words);
    }
};

}  // namespace
}  // namespace screens

const shell::GameScreens& game_screens() {
    static const screens::Screens all;
    return all;
}

}  // namespace gamenight::wilds
