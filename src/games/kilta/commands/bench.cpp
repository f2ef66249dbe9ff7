// Whole games between two players, each with its set-up. The sets are drawn anew for every game.
#include "games/kilta/bots/playout.hpp"
#include "games/kilta/bots/simulation.hpp"
#include "games/kilta/commands/commands.hpp"
#include "games/kilta/module.hpp"

namespace gamenight::kilta {

std::vector<sim::Figure> bench_command(const play::CommandContext& context, double seconds) {
    const Content& content = play::content_of<Kilta>(context.library);
    const auto setup_of = [&](std::uint64_t seed) { return setup_for(content, {}, seed, context.words); };
    const auto per_second = [&](const auto& count) {
        return sim::per_second(seconds, context.seed,
                               [&](std::uint64_t seed) { return count(new_game(content, setup_of(seed), seed)); });
    };
    const std::vector at_random{sim::Level::random, sim::Level::random};
    const std::vector easily{sim::Level::easy, sim::Level::easy};

    const double easy_games = per_second([&](const State& start) {
        play_out(start, easily);
        return 1;
    });
    // By the wall clock, so it needs two idle cores.
    const auto seconds_on = [&](unsigned threads) {
        const sim::Batch batch{static_cast<std::size_t>(easy_games * seconds) + 2, context.seed, threads};
        return sim::seconds_taken([&] { simulate(content, setup_of, easily, batch); });
    };
    const double alone = seconds_on(1);
    const double speedup = alone / seconds_on(2);
    return {{"kilta_random_decisions", per_second([](const State& start) { return play_out_randomly(start).moves; })},
            {"kilta_random_decisions_with_views",
             per_second([&](const State& start) { return play_out(start, at_random).moves; })},
            {"kilta_easy_games", easy_games},
            {"two_thread_speedup", speedup, 2}};
}

}  // namespace gamenight::kilta
