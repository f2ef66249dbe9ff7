// Whole climbs by each level of bot, stored move for move, so that any change in play shows as a diff.
#include <sstream>

#include "games/wilds/bots/fixture.hpp"
#include "support/playthrough.hpp"

namespace gamenight::test {
namespace {

std::string wilds_playthrough(sim::Level level, wilds::GiantId giant, std::size_t climbers) {
    const std::uint64_t seed = index(giant) + 1;
    wilds::Setup setup = party_of(climbers, seed);
    setup.giant = giant;
    std::ostringstream written;
    written << "# " << wilds_content().giants[giant].id << ", " << climbers << " climbing, seed " << seed << '\n';
    const auto write = [&](const wilds::State& state, const sim::Advice<wilds::Move>& advice, const wilds::Events&) {
        const std::string move = spell(state, advice.move);
        written << (advice.move.seat == to_move(state) ? text::spell(advice.move.seat) + ' ' : "") << move << '\n';
    };
    const wilds::Climb climb = wilds::play_climb(wilds_content(), setup, level, seed, {.on_move = write});
    written << "# " << (climb.outcome == wilds::Climb::Outcome::won ? "won" : "not won") << " in turn " << climb.turns
            << '\n';
    return written.str();
}

TEST_CASE("Wilds' bots play their stored climbs move for move", "[playthroughs]") {
    const auto [word, level] = GENERATE(from_range(sim::levels));
    // Hard is slow in a build with sanitisers.
    const std::size_t giants = level == sim::Level::hard ? 2 : wilds_content().giants.size();
    std::string played;
    for (std::size_t at = 0; at < giants; ++at)
        played += wilds_playthrough(level, id_at<wilds::GiantId>(at), at % max_seats + 1);
    test::check_playthrough("wilds", std::string(word), played);
}

}  // namespace
}  // namespace gamenight::test
