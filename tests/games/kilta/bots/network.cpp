// What hard's network is told, and what it makes of that.
#include "games/kilta/bots/fixture.hpp"
#include "games/kilta/bots/judge.hpp"
#include "games/kilta/bots/prospect.hpp"
#include "support/catch.hpp"

namespace gamenight::test {
namespace {

/// The first player needs a stack of 5.
kilta::State merchant_with(const std::string& cards) {
    return kilta_after(R"("market": ["loyal-partner", "shattered-relic"], "players": [{)" + cards +
                       R"(, "stall": [["acorn"], ["acorn"], ["acorn"], ["acorn"]]}, {}])");
}

kilta::ai::Odds odds_after_passing(const kilta::State& state) {
    const kilta::ai::Prospect prospect(state, Seat{}, {}, kilta::ai::Moment::to_draw);
    return odds_of(prospect, kilta::ai::CardNotes(state), state, Seat{});
}

float turns_forecast_for(const kilta::State& state) {
    const kilta::ai::NetworkEstimator estimator(kilta::ai::fitted_network());
    return kilta::ai::Judge(state, estimator).forecast(state, Seat{}).turns;
}

}  // namespace

TEST_CASE("The odds of drawing the next stack are exact for plain cards") {
    const auto odds = odds_after_passing(merchant_with(
        R"("hand": ["nuisance", "junk", "junk"], "deck": ["rotten-food", "junk", "wily-fellow", "nuisance", "junk"])"));
    // Of the ten pairs, four hold the 3, and one is the 1 and the 2.
    CHECK(odds.of_building == Approx(0.5));
    CHECK(odds.gap == 3);
    CHECK(odds.cheapest_filler == 0);
}

TEST_CASE("The odds count on a reshuffle, and on a card for sale") {
    const auto odds = odds_after_passing(merchant_with(R"("hand": ["dirty-exchange", "prepaid-good", "junk"],
        "deck": ["market-discovery"], "discard": ["junk", "essential-purchase", "junk", "junk"])"));
    CHECK(odds.of_building == Approx(0.25));
    CHECK(odds_after_passing(merchant_with(R"("hand": ["market-discovery"], "deck": ["junk", "junk", "junk", "junk",
        "junk"])"))
              .cheapest_filler == 1);
}

TEST_CASE("The network prefers a hand that builds, and does not read the deck's order") {
    const float ready = turns_forecast_for(merchant_with(R"("hand": ["prepaid-good", "essential-purchase", "junk",
        "junk", "junk"], "deck": ["junk", "junk", "spyglass", "cookies"])"));
    const std::string junk_hand = R"("hand": ["junk", "junk", "junk", "junk", "junk"], "deck": )";
    const float far = turns_forecast_for(
        merchant_with(junk_hand + R"(["prepaid-good", "essential-purchase", "spyglass", "cookies"])"));
    CHECK(ready < far);
    CHECK(far == turns_forecast_for(
                     merchant_with(junk_hand + R"(["cookies", "spyglass", "essential-purchase", "prepaid-good"])")));
}

}  // namespace gamenight::test
