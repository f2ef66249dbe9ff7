// The counts behind the balance tables.
#include "games/wilds/bots/survey.hpp"
#include "games/wilds/bots/fixture.hpp"
#include "support/catch.hpp"

namespace gamenight::test {
namespace {

TEST_CASE("a survey counts each game once for each of its climbers, on any number of threads", "[survey][threads]") {
    const wilds::Outing outing{.giant = *wilds_content().giants.find("otso"), .difficulty = wilds::Difficulty::easy};
    const wilds::Survey result = survey(wilds_content(), outing, {.games = 3, .seed = 5, .threads = 1});
    CHECK(result == survey(wilds_content(), outing, {.games = 3, .seed = 5, .threads = 2}));

    wilds::WinRate of_classes;
    for (const auto& [id, rate] : result.classes) of_classes += rate;
    REQUIRE(result.all.wins > 0);
    CHECK(of_classes == wilds::WinRate{3 * outing.climbers, result.all.wins * outing.climbers});
    CHECK(result.verbs.at(wilds::Verb::start) == result.all.wins);
}

TEST_CASE("what is used in a lost game does not count as used", "[survey]") {
    const wilds::Outing outing{.giant = *wilds_content().giants.find("otso"),
                               .difficulty = wilds::Difficulty::expert,
                               .level = sim::Level::random};
    const wilds::Survey result = survey(wilds_content(), outing, {.games = 5, .seed = 5});
    CHECK(result.all == wilds::WinRate{5, 0});
    CHECK(result.verbs.empty());
    CHECK(result.skills.empty());
}

}  // namespace
}  // namespace gamenight::test
