// Kilta's screens, as the shell sees them.

#include "games/kilta/lab/workshop.hpp"
#include "games/kilta/screens/bench_games.hpp"
#include "games/kilta/screens/cards.hpp"
#include "games/kilta/screens/play.hpp"
#include "games/kilta/screens/setup.hpp"
#include "games/kilta/screens/summaries.hpp"
#include "games/kilta/text/tale.hpp"

namespace gamenight::kilta {

namespace screens {
namespace {

class Screens final : public GameScreens {
public:
    Screens() : GameScreens(game_module()) {}

    std::unique_ptr<Screen> make_setup(App& app) const override { return make_kilta_setup(app); }
    void quick_start(App& app) const override { quick_start_kilta(app); }
    std::unique_ptr<Screen> make_next_setup(App& app, const play::Session& finished) const override {
        return make_next_kilta_setup(app, finished);
    }
    std::unique_ptr<Screen> make_first_setup(App& app) const override { return make_first_kilta_setup(app); }
    std::string variation(const Words& words) const override { return words("kilta.again"); }
    std::unique_ptr<TableScreen> make_table(App& app, play::Match& match, bool behind_curtain) const override {
        return make_kilta_play(app, match, behind_curtain);
    }

    std::string cover(const play::GameContent& /*content*/) const override { return "kilta/table/village"; }

    std::vector<Button> cover_buttons(App& app) const override {
        return {{{.id = "kilta/sandbox",
                  .action = [&app] { app.show(make_kilta_sandbox_setup(app)); },
                  .tip = app.words()("sandbox.tip")},
                 app.words()("sandbox.title"),
                 "deck"},
                {{.id = "kilta/workshop",
                  .action = [&app] { app.visit(make_workshop(app)); },
                  .tip = app.words()("kilta.workshop.tip")},
                 app.words()("kilta.workshop.title"),
                 "pencil"}};
    }

    WatchChoices watch_choices(const play::GameContent& loaded, const Words& words) const override {
        const auto pick_starter_sets = [&content = play::content_of<Kilta>(loaded)](play::Options& options,
                                                                                    std::size_t seats) {
            std::vector<std::string> ids;
            for (const SetId set : starter_sets(content, seats)) ids.push_back(content.sets[set].id);
            options["sets"] = ids;
        };
        return {id(),
                {{words("kilta.watch.easiest"), cover(loaded), {}, pick_starter_sets},
                 {words("kilta.watch.any"), cover(loaded)}}};
    }

    void draw_thumbnail(Canvas& canvas, const Rect& rect, const play::Session& game) const override {
        draw_small_table(canvas, rect, game);
    }

    std::vector<Plot> plots_of(const play::Session& game) const override { return stall_plots(game); }

    std::vector<text::LogLine> tale_of(const play::Session& game, const Words& words) const override {
        return tell_tale(play::view_after<Kilta>(game, 0, std::nullopt),
                         play::events_since<Kilta>(game, 0, std::nullopt), game.names(words), words);
    }
    void draw_card(Canvas& canvas, const Rect& rect, const play::GameContent& loaded, std::string_view card,
                   const Words& words) const override {
        const Content& content = play::content_of<Kilta>(loaded);
        if (const auto found = content.cards.find(card)) draw_large_card(canvas, rect, content, *found, words);
    }

    play::Session crowded_game(const play::ContentLibrary& library, std::uint64_t seed,
                               const Words& words) const override {
        return game_with_hands_of(15, library, seed, words);
    }

    std::vector<Json> many_packs() const override { return packs_of_sets(); }

    play::Session largest_game(const play::ContentLibrary& library, std::uint64_t seed,
                               const Words& words) const override {
        return game_with_hands_of(max_hand, library, seed, words);
    }
};

}  // namespace
}  // namespace screens

const shell::GameScreens& game_screens() {
    static const screens::Screens all;
    return all;
}

}  // namespace gamenight::kilta
