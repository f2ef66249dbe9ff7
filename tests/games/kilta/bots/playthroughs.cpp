// Whole games by each level of bot, stored move for move, so that any change in play shows as a diff.
#include <sstream>

#include "games/kilta/bots/fixture.hpp"
#include "games/kilta/bots/playout.hpp"
#include "support/playthrough.hpp"

namespace gamenight::test {
namespace {

std::string kilta_playthrough(sim::Level level, const std::vector<std::string>& sets, std::uint64_t seed) {
    const std::vector<sim::Level> seats(sets.size() - 1, level);
    std::ostringstream written;
    written << "# " << text::join(sets, ",") << ", seed " << seed << '\n';
    const auto write = [&](const kilta::State& state, const sim::Advice<kilta::Move>& advice) {
        written << 'p' << number(advice.move.seat) << ' ' << spell(state, advice.move) << '\n';
    };
    kilta::play_out(new_kilta({seats.size(), sets}, seed), seats, {.on_move = write});
    return written.str();
}

TEST_CASE("Kilta's bots play their stored games move for move", "[playthroughs]") {
    const auto [word, level] = GENERATE(from_range(sim::levels));
    std::string played = kilta_playthrough(level, {"macaws", "pandas", "squirrels"}, 1) +
                         kilta_playthrough(level, {"raccoons", "ocelots", "chameleons"}, 2);
    // Hard is slow in a build with sanitisers, and random's games are long.
    if (level == sim::Level::easy || level == sim::Level::normal) {
        played += kilta_playthrough(level, {"macaws", "squirrels", "chameleons"}, 3) +
                  kilta_playthrough(level, {"pandas", "raccoons", "squirrels", "chameleons"}, 4) +
                  kilta_playthrough(level, {"macaws", "pandas", "squirrels", "ocelots", "chameleons"}, 5);
    }
    test::check_playthrough("kilta", std::string(word), played);
}

}  // namespace
}  // namespace gamenight::test
