// The counts behind the balance tables.
#include "bots/wilds/survey.hpp"
#include "bots/wilds_fixture.hpp"
#include "support/catch.hpp"

namespace gamenight::bots::testing {
namespace {

TEST_CASE("a survey counts each game once for each of its climbers, on any number of threads", "[survey]") {
    const Outing outing{.giant = *wilds_box().giants.find("otso"), .difficulty = wilds::Difficulty::easy};
    const Survey result = survey(wilds_box(), outing, {.games = 3, .seed = 5, .threads = 1});
    CHECK(result == survey(wilds_box(), outing, {.games = 3, .seed = 5, .threads = 2}));

    WinRate of_classes;
    for (const auto& [id, rate] : result.classes) of_classes += rate;
    REQUIRE(result.all.wins > 0);
    CHECK(of_classes == WinRate{3 * outing.climbers, result.all.wins * outing.climbers});
    CHECK(result.verbs.at(wilds::Verb::start) == result.all.wins);
}

TEST_CASE("what is used in a lost game does not count as used", "[survey]") {
    const Outing outing{
        .giant = *wilds_box().giants.find("otso"), .difficulty = wilds::Difficulty::expert, .level = Level::random};
    const Survey result = survey(wilds_box(), outing, {.games = 5, .seed = 5});
    CHECK(result.all == WinRate{5, 0});
    CHECK(result.verbs.empty());
    CHECK(result.skills.empty());
}

}  // namespace
}  // namespace gamenight::bots::testing
