#include <fmt/format.h>

#include <chrono>

#include "bots/kilta/playout.hpp"
#include "bots/simulation.hpp"
#include "bots/statistics.hpp"
#include "bots/wilds/playout.hpp"
#include "cli/bot_commands.hpp"
#include "cli/window_bench.hpp"

namespace gamenight::cli {
namespace {

using bots::Level;

/// Whole games between two players, each with its set-up. What they are played with is drawn anew for every game.
class Benchmarks {
public:
    Benchmarks(const Context& context, double seconds) : context_(context), seconds_(seconds) {}

    std::vector<Figure> run() const {
        constexpr std::array at_random{Level::random, Level::random};
        constexpr std::array easily{Level::easy, Level::easy};
        const double easy_games = per_second([&](std::uint64_t seed) {
            bots::play_out(kilta_game(seed), easily);
            return 1;
        });
        return {
            {"kilta_random_decisions",
             per_second([&](std::uint64_t seed) { return bots::play_out_randomly(kilta_game(seed)).moves; })},
            {"kilta_random_decisions_with_views",
             per_second([&](std::uint64_t seed) { return bots::play_out(kilta_game(seed), at_random).moves; })},
            {"wilds_random_decisions", per_second([&](std::uint64_t seed) {
                 return bots::play_random_climb(context_.library.content<Wilds>(), wilds_setup(seed), seed).moves;
             })},
            {"kilta_easy_games", easy_games},
            {"wilds_thousand_climbs_seconds", seconds_for_a_thousand_climbs(context_, seconds_), 1},
            {"two_thread_speedup", speedup(static_cast<std::size_t>(easy_games * seconds_) + 2), 2},
        };
    }

private:
    kilta::Setup kilta_setup(std::uint64_t seed) const {
        return setup_for(context_.library.content<Kilta>(), session::KiltaRequest{}, seed, context_.words);
    }

    kilta::State kilta_game(std::uint64_t seed) const {
        return new_game(context_.library.content<Kilta>(), kilta_setup(seed), seed);
    }

    wilds::Setup wilds_setup(std::uint64_t seed) const {
        const wilds::Content& content = context_.library.content<Wilds>();
        const auto giant = id_at<wilds::GiantId>(seed % content.giants.size());
        return session::setup_for(content, {.giant = content.giants[giant].id, .random_climbers = 2}, seed,
                                  context_.words);
    }

    /// How much `play` counts in a second of this thread's CPU time.
    double per_second(const auto& play) const {
        // Reading this clock is a system call.
        constexpr int games_between_readings = 32;
        Random seeds(context_.seed);
        const double start = bots::thread_seconds();
        double count = 0;
        double spent = 0;
        while (spent < seconds_) {
            for (int game = 0; game < games_between_readings; ++game) count += play(seeds.next_seed());
            spent = bots::thread_seconds() - start;
        }
        return count / spent;
    }

    /// By the wall clock, so it needs two idle cores.
    double speedup(std::size_t games) const {
        const auto time_on = [&](unsigned threads) {
            const auto start = std::chrono::steady_clock::now();
            bots::simulate(context_.library.content<Kilta>(), [&](std::uint64_t seed) { return kilta_setup(seed); },
                           {Level::easy, Level::easy}, {games, context_.seed, threads});
            return std::chrono::duration<double>(std::chrono::steady_clock::now() - start);
        };
        const auto alone = time_on(1);
        return alone / time_on(2);
    }

    const Context& context_;
    double seconds_;
};

}  // namespace

Exit bench(const Context& context, double seconds, std::string_view only) {
    std::vector<Figure> figures;
    if (only != "window") figures = Benchmarks(context, seconds).run();
    if (only != "games") std::ranges::copy(bench_window(context, seconds), std::back_inserter(figures));
    if (context.options.json) {
        formats::Json report = formats::Json::object();
        for (const Figure& figure : figures) report[figure.id] = formats::Json::fraction(figure.value);
        fmt::print("{}\n", print_json(report));
        return Exit::done;
    }
    for (const auto& [id, value, places] : figures) {
        fmt::print("{:>10}  {}\n", decimal(context.words, value, places), context.words(fmt::format("bench.{}", id)));
    }
    return Exit::done;
}

}  // namespace gamenight::cli
