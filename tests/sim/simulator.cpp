#include <cmath>

#include "games/kilta/bots/fixture.hpp"
#include "games/kilta/bots/playout.hpp"
#include "sim/statistics.hpp"
#include "sim/tally.hpp"
#include "support/catch.hpp"

namespace gamenight::test {
namespace {

kilta::Tally simulate_kilta(const std::vector<sim::Level>& entrants, const sim::Batch& batch,
                            const kilta::Content& content = play::content_of<Kilta>(built_in())) {
    const auto make_setup = [&](std::uint64_t seed) {
        return setup_for(content, kilta::Request{entrants.size()}, seed, in_english());
    };
    return simulate(content, make_setup, entrants, batch);
}

bool is_near(double value, double expected) {
    return std::abs(value - expected) < 1e-4;
}

}  // namespace

TEST_CASE("The number of threads does not change a Kilta simulation", "[threads]") {
    const std::vector entrants{sim::Level::easy, sim::Level::normal, sim::Level::random};
    const kilta::Tally alone = simulate_kilta(entrants, {.games = 7, .seed = 3, .threads = 1});
    const kilta::Tally shared = simulate_kilta(entrants, {.games = 7, .seed = 3, .threads = 3});
    CHECK(alone.lengths.games == 7);
    CHECK(alone.lengths == shared.lengths);
    for (std::size_t at = 0; at < entrants.size(); ++at) CHECK(alone.entrants[at].wins == shared.entrants[at].wins);
    CHECK(alone.lengths != simulate_kilta(entrants, {.games = 7, .seed = 4}).lengths);
}

TEST_CASE("Wins and timings follow an entrant from seat to seat") {
    const kilta::Tally tally = simulate_kilta({sim::Level::random, sim::Level::easy, sim::Level::random},
                                              {.games = 9, .times_decisions = true});
    CHECK(tally.entrants[1].wins == 9);
    for (const sim::Record& entrant : tally.entrants) CHECK_FALSE(entrant.decision_seconds.empty());
}

TEST_CASE("A forced move is not timed") {
    // The first seat can only pass. The second then wins, though it could also discard.
    const kilta::State state = kilta_after(R"("players": [{}, {"hand": ["spyglass", "spyglass"],
        "stall": [["acorn"], ["acorn"], ["acorn"], ["acorn"], ["acorn"], ["acorn"], ["acorn"]]}])");
    std::vector<int> timed;
    const auto note = [&](Seat seat, double /*seconds*/) { timed.push_back(number(seat)); };
    CHECK(kilta::play_out(state, std::array{sim::Level::easy, sim::Level::easy}, {.on_decision = note}).moves == 2);
    CHECK(timed == std::vector{2});
}

TEST_CASE("Games that cannot end are counted as unfinished") {
    const kilta::Content& usual = play::content_of<Kilta>(built_in());
    kilta::Content too_dear{.sets = usual.sets, .junk = usual.junk};
    for (kilta::CardDefinition card : usual.cards) {
        if (card.value > 1) card.value = 9;
        too_dear.cards.add(card);
    }
    const kilta::Tally tally =
        simulate_kilta({sim::Level::easy, sim::Level::easy}, {.games = 3, .threads = 2}, too_dear);
    CHECK(tally.lengths.games == 3);
    CHECK(tally.lengths.unfinished == 3);
    CHECK(tally.lengths.mean_turns() == kilta::max_playout_turns);
    CHECK(tally.entrants[0].wins + tally.entrants[1].wins == 0);
}

TEST_CASE("A failure on a worker reaches the caller") {
    const auto fail_once = [](std::size_t game, std::size_t /*worker*/) {
        if (game == 5) throw std::runtime_error("game 5");
    };
    CHECK_THROWS_WITH(sim::run_batch({.games = 100, .threads = 3}, fail_once), "game 5");
}

TEST_CASE("Wilson intervals match known values") {
    CHECK(is_near(sim::wilson_interval(50, 100).low, 0.4038));
    CHECK(is_near(sim::wilson_interval(50, 100).high, 0.5962));
    CHECK(is_near(sim::wilson_interval(0, 20).low, 0));
    CHECK(is_near(sim::wilson_interval(0, 20).high, 0.1611));
}

TEST_CASE("Timings give the mean, the median and the 95th percentile") {
    std::vector<double> seconds{1000};
    for (int each = 19; each > 0; --each) seconds.push_back(each);
    const sim::Timings timings = sim::summarise(seconds);
    CHECK(is_near(timings.mean, 59.5));
    CHECK(timings.median == 10);
    CHECK(timings.percentile_95 == 19);
}

}  // namespace gamenight::test
