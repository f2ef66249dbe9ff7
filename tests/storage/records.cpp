#include "storage/records.hpp"

#include "games/wilds/best_climb.hpp"
#include "json/input_error.hpp"
#include "storage/standings.hpp"
#include "support/support.hpp"

namespace gamenight::test {
namespace {

using storage::GameRecord;
using storage::Records;
using wilds::Difficulty;

GameRecord climb_by(const std::string& name, int turns, int crystals_left, bool bot = false) {
    return climb_record({name, bot}, turns, {"otso", Difficulty::hard, crystals_left});
}

}  // namespace

TEST_CASE("results are stored once for each game, beside those of another running copy", "[records]") {
    const TemporaryFolder folder;
    Records ours(library().games(), folder / "records.json");
    Records theirs(library().games(), folder / "records.json");
    ours.add({"a", &kilta::game_module(), 1000, 30, {{"Aino", false, true}, {"Eero"}}});
    theirs.add(climb_by("Aino", 12, 2));
    ours.add({"a", &kilta::game_module(), 2000, 31, {{"Aino"}, {"Eero", false, true}, {"Bot 3", true}}});

    Records read(library().games(), folder / "records.json");
    read.read();
    REQUIRE(read.games()->size() == 2);
    REQUIRE(ours.games()->size() == 2);
    const auto all_of = [](const GameRecord& game) {
        return std::tuple(game.id, game.game, game.ended, game.turns, game.players, compact(game.details));
    };
    for (std::size_t at = 0; at < 2; ++at) CHECK((all_of(read.games()->at(at)) == all_of(ours.games()->at(at))));
    const std::vector<storage::Career> careers = careers_in(*read.games(), english());
    REQUIRE(careers.size() == 2);
    CHECK(careers[0].name == "Aino");
    CHECK((careers[0].score_in("kilta") == storage::Score{1, 0}));
    CHECK((careers[0].score_in("wilds") == storage::Score{1, 0}));
    CHECK((careers[1].score_in("kilta") == storage::Score{1, 1}));
}

TEST_CASE("a damaged file of results is set aside, and later results are stored", "[records]") {
    const std::string contents =
        GENERATE(R"({"format": 1, "games": [)", R"({"format": 1, "games": [{"id": "a"}]})", "");
    const TemporaryFolder folder;
    Records records(library().games(), folder.write("records.json", contents));
    const std::optional<storage::Damage> damage =
        GENERATE(true, false) ? records.read() : records.add(climb_by("Eero", 9, 0));
    CHECK(read_text(damage.value().kept_as) == contents);
    CHECK_FALSE(records.add(climb_by("Aino", 12, 0)));

    Records again(library().games(), folder / "records.json");
    CHECK_FALSE(again.read());
    CHECK(again.games()->back().was_won_by("Aino"));
}

TEST_CASE("a copy of a save adds a result that does not count, and replaces none", "[records]") {
    Records records(library().games());
    const auto finish = [&](const std::string& save, bool aino_wins) {
        records.add({.id = "a",
                     .game = &kilta::game_module(),
                     .turns = 30,
                     .players = {{"Aino", false, aino_wins}, {"Eero", false, !aino_wins}},
                     .save = save});
    };
    finish("first.json", true);
    finish("copy.json", false);
    finish("copy.json", false);
    finish("first.json", true);
    const storage::Career aino = careers_in(*records.games(), english()).at(0);
    CHECK(aino.games.size() == 2);
    CHECK((aino.score_in("kilta") == storage::Score{1, 1}));
}

TEST_CASE("a numbered player has one page, whichever language they played in", "[records]") {
    const storage::GameRecords games{climb_by("Player 1", 12, 0), climb_by("Pelaaja 1", 13, 0)};
    const std::vector<storage::Career> careers = careers_in(games, english());
    REQUIRE(careers.size() == 1);
    CHECK(careers[0].name == "Player 1");
    CHECK(careers[0].games.size() == 2);
}

TEST_CASE("a newer file of results is never written over", "[records]") {
    const std::string contents = R"({"format": 2, "games": []})";
    const TemporaryFolder folder;
    Records records(library().games(), folder.write("records.json", contents));
    CHECK_THROWS_WITH(records.read(), contains("records.json"));
    CHECK_THROWS_AS(records.add(climb_by("Aino", 12, 0)), InputError);
    CHECK(read_text(folder / "records.json") == contents);

    folder.write("records.json", R"({"format": 1, "games": []})");
    records.add(climb_by("Eero", 14, 0));
    CHECK(records.games()->size() == 2);
}

TEST_CASE("the best climb is the quickest win, or else the closest loss", "[records]") {
    Records records(library().games());
    const auto best = [&] { return best_climb(records, "otso", Difficulty::hard)->names().at(0); };
    records.add(climb_by("Far", 5, 4));
    records.add(climb_by("Near", 9, 1));
    CHECK(best() == "Near");
    records.add(climb_by("Slow", 20, 0));
    CHECK(best() == "Slow");
    records.add(climb_by("Quick", 15, 0));
    records.add(climb_by("Second", 15, 0));
    records.add(climb_by("Bot", 10, 0, true));
    CHECK(best() == "Quick");
    CHECK_FALSE(best_climb(records, "otso", Difficulty::easy).has_value());
    CHECK_FALSE(best_climb(records, "kokko", Difficulty::hard).has_value());
}

}  // namespace gamenight::test
