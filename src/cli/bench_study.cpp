#include <algorithm>
#include <chrono>
#include <cmath>

#include "bots/wilds/study.hpp"
#include "cli/bot_commands.hpp"

namespace gamenight::cli {

double seconds_for_a_thousand_climbs(const Context& context, double seconds) {
    constexpr double thousand = 1000;
    const wilds::Content& content = context.library.content<Wilds>();
    const auto lone_climber = [&](std::uint64_t seed) {
        return setup_for(content, session::WildsRequest{content.giants.begin()->id}, seed, context.words).climbers;
    };
    const bots::StudyPlan plan{
        bots::courses_of(content.giants.ids(), {wilds::difficulties.begin(), wilds::difficulties.end()}), lone_climber};
    const double games = std::clamp(std::floor(thousand * seconds), 2.0, thousand);
    const auto start = std::chrono::steady_clock::now();
    study(content, plan, {static_cast<std::size_t>(games), context.seed, 2});
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count() * thousand / games;
}

}  // namespace gamenight::cli
