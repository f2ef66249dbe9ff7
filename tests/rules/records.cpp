#include "session/records.hpp"

#include "formats/input_error.hpp"
#include "rules/support.hpp"

namespace gamenight::test {
namespace {

using session::GameRecord;
using session::Records;
using wilds::Difficulty;

GameRecord climb_by(const std::string& name, int turns, int crystals_left, bool bot = false) {
    return {name + std::to_string(turns),
            1000,
            turns,
            {{name, bot, crystals_left == 0}},
            {{"otso", Difficulty::hard, crystals_left}}};
}

}  // namespace

TEST_CASE("results are stored once for each game, beside those of another running copy", "[records]") {
    const TemporaryFolder folder;
    Records ours(folder / "records.json");
    Records theirs(folder / "records.json");
    ours.add({"a", 1000, 30, {{"Aino", false, true}, {"Eero"}}});
    theirs.add(climb_by("Aino", 12, 2));
    ours.add({"a", 2000, 31, {{"Aino"}, {"Eero", false, true}, {"Bot 3", true}}});

    Records read(folder / "records.json");
    read.read();
    CHECK((read.games() == ours.games()));
    REQUIRE(read.games().size() == 2);
    const std::vector<session::Career> careers = read.careers();
    REQUIRE(careers.size() == 2);
    CHECK(careers[0].name == "Aino");
    CHECK((careers[0].kilta == session::Score{1, 0}));
    CHECK((careers[0].wilds == session::Score{1, 0}));
    CHECK((careers[1].kilta == session::Score{1, 1}));
}

TEST_CASE("a damaged or newer file of results is never written over", "[records]") {
    const std::string contents = GENERATE(R"({"format": 1, "games": [)", R"({"format": 2, "games": []})",
                                          R"({"format": 1, "games": [{"id": "a"}]})", "");
    const TemporaryFolder folder;
    Records records(folder.write("records.json", contents));
    CHECK_THROWS_WITH(records.read(), Catch::Matchers::Contains("records.json"));
    CHECK_THROWS_AS(records.add(climb_by("Aino", 12, 0)), formats::InputError);
    CHECK(read_text(folder / "records.json") == contents);

    folder.write("records.json", R"({"format": 1, "games": []})");
    records.add(climb_by("Eero", 14, 0));
    CHECK(records.games().size() == 2);
}

TEST_CASE("the best climb is the quickest win, or else the closest loss", "[records]") {
    Records records;
    const auto best = [&] { return records.best_climb("otso", Difficulty::hard)->names().at(0); };
    records.add(climb_by("Far", 5, 4));
    records.add(climb_by("Near", 9, 1));
    CHECK(best() == "Near");
    records.add(climb_by("Slow", 20, 0));
    CHECK(best() == "Slow");
    records.add(climb_by("Quick", 15, 0));
    records.add(climb_by("Second", 15, 0));
    records.add(climb_by("Bot", 10, 0, true));
    CHECK(best() == "Quick");
    CHECK(records.best_climb("otso", Difficulty::easy) == nullptr);
    CHECK(records.best_climb("kokko", Difficulty::hard) == nullptr);
}

}  // namespace gamenight::test
