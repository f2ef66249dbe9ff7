#include <cmath>

#include "games/wilds/bots/study.hpp"
#include "games/wilds/commands/commands.hpp"
#include "games/wilds/module.hpp"

namespace gamenight::wilds {

namespace {

/// By the wall clock on two threads: lone climbers, over every giant and difficulty. With less than a second to spend
/// it plays that share of them, and scales the time up.
double seconds_for_a_thousand_climbs(const play::CommandContext& context, double seconds) {
    constexpr double thousand = 1000;
    const Content& content = play::content_of<Wilds>(context.library);
    const auto lone_climber = [&](std::uint64_t seed) {
        return setup_for(content, {content.giants.begin()->id}, seed, context.words).climbers;
    };
    const StudyPlan plan{courses_of(content.giants.ids(), {difficulties.begin(), difficulties.end()}), lone_climber};
    const double games = std::clamp(std::floor(thousand * seconds), 2.0, thousand);
    return sim::seconds_taken([&] {
               study(content, plan, {static_cast<std::size_t>(games), context.seed, 2});
           }) *
           thousand / games;
}

}  // namespace

std::vector<sim::Figure> bench_command(const play::CommandContext& context, double seconds) {
    const Content& content = play::content_of<Wilds>(context.library);
    const double decisions = sim::per_second(seconds, context.seed, [&](std::uint64_t seed) {
        const Request request{.giant = content.giants[id_at<GiantId>(seed % content.giants.size())].id,
                              .random_climbers = 2};
        return play_random_climb(content, setup_for(content, request, seed, context.words), seed).moves;
    });
    return {{"wilds_random_decisions", decisions},
            {"wilds_thousand_climbs_seconds", seconds_for_a_thousand_climbs(context, seconds), 1}};
}

}  // namespace gamenight::wilds
