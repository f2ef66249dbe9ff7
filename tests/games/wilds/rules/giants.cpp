// What a giant can do beyond its threats, and the steps with conditions or a second climber. The windmill, the bog and
// the weir are in tests/cases/extra-pack.json.
#include "games/wilds/text/wording.hpp"
#include "support/support.hpp"

namespace gamenight::test {
namespace {

/// A turn in which nothing is done, by a climber with an empty hand.
void idle(TestGame<Wilds>& game) {
    game.play({"activate", "end", "refill"});
}

std::string on_windmill(const std::string& members) {
    return R"("giant": "windmill", "threats": [{"id": "doze"}], )" + members;
}

std::string on_bog(const std::string& members) {
    return R"("giant": "bog", "crystals": {"c4": 1, "a2": 2, "e2": 1}, )" + members;
}

}  // namespace

TEST_CASE("a limb carries its holds, crystals, mushrooms and climbers to the next pose", "[wilds]") {
    TestGame<Wilds> game(on_windmill(R"("crystals": {"a4": 2, "c4": 3}, "mushrooms": {"b4": "balm"},
                                     "climbers": [{"at": "b4", "deck": []}, {"at": "c4"}])"));
    idle(game);
    CHECK(game["pose"] == "2");
    CHECK(game["p1.at"] == "b2");
    CHECK(game["p1.falling"] == "false");
    CHECK(game["p2.at"] == "c4");
    CHECK(game["crystals.a2"] == "2");
    CHECK(game["mushrooms.b2"] == "balm");
    game.play({"activate", "climb b4"});
    CHECK(game["p2.falling"] == "true");
}

TEST_CASE("a crystal keeps its kind in every pose, and the last pose leads to the first", "[wilds]") {
    TestGame<Wilds> game(on_windmill(R"("pose": 2, "crystals": {"a2": 2, "c4": 3}, "climbers": [{"at": "a2"}])"));
    game.play({"activate", "strike 1", "climb b2", "end", "refill"});
    CHECK(game["p1.blight"] == "1");
    CHECK(game["pose"] == "1");
    CHECK(game["crystals.a4"] == "1");
}

TEST_CASE("a crystal that regrows comes back, up to its printed value", "[wilds]") {
    const auto [crystals, grown] =
        GENERATE(table<std::string, std::string>({{R"("a4": 1)", "2"}, {R"("a4": 1, "c4": 2)", "3"}}));
    TestGame<Wilds> game(on_windmill(R"("climbers": [{}], "crystals": {)" + crystals + "}"));
    idle(game);
    CHECK(game["crystals.c4"] == grown);
    CHECK(game["crystals.a2"] == "1");
}

TEST_CASE("the steps after a threat spare whoever does not meet their condition", "[wilds]") {
    TestGame<Wilds> game(on_windmill(R"("crystals": {"c4": 3}, "climbers": [{"at": "c2"}, {"at": "a1"}])"));
    idle(game);
    CHECK(game["p1.at"] == "d2");
    CHECK(game["p1.damage"] == "1");
    idle(game);
    CHECK(game["p2.at"] == "a1");
}

TEST_CASE("a giant can change what an action costs", "[wilds]") {
    TestGame<Wilds> game(on_windmill(R"("crystals": {"c4": 3}, "climbers": [{"at": "c1"}])"));
    game.play({"activate", "jump c3"});
    CHECK(game["ap"] == "0");
}

TEST_CASE("a passage is one climb, either way", "[wilds]") {
    TestGame<Wilds> game(on_bog(R"("climbers": [{"at": "a2"}])"));
    game.play({"activate"});
    CHECK(game.legal("climb") == Strings{"climb a1", "climb a3", "climb b2", "climb e4"});
    CHECK(game.refusal("jump e4") == "jump-reach");
    game.play({"climb e4", "climb a2"});
    CHECK(game["ap"] == "0");
}

TEST_CASE("a crystal is sealed until those before it are broken", "[wilds]") {
    TestGame<Wilds> game(on_bog(R"("climbers": [{"at": "a2"}, {"at": "b3", "hand": ["dart", "dart"]}])"));
    game.play({"activate"});
    CHECK(game.refusal("strike 1") == "sealed");
    CHECK(game.refusal("p2 skill dart a2") == "sealed");
    CHECK(game.legal("p2 skill") == Strings{"p2 skill dart c4"});
    game.play({"p2 skill dart c4", "strike 2"});
    CHECK(game["#p1.deck"] == "3");
}

TEST_CASE("a cover spreads over holds from blighted crystals, and applies like any terrain", "[wilds]") {
    TestGame<Wilds> game(
        on_bog(R"("threats": [{"id": "doze"}], "covered": ["a2"], "climbers": [{"at": "b2"}, {"at": "a4"}])"));
    idle(game);
    CHECK(game["~covered"] == "a2 a3 b2 b4 d4");
    // Whom a line hits is settled before the spreading.
    CHECK(game["p1.damage"] == "0");
    game.play({"activate", "climb b4"});
    CHECK(game["p2.blight"] == "1");
}

TEST_CASE("a breaking crystal clears the cover around it, and its steps hit whoever broke it", "[wilds]") {
    TestGame<Wilds> game(on_bog(R"("covered": ["a4:d4"], "climbers": [{}, {"at": "b3", "hand": ["dart"]}])"));
    game.play({"p2 skill dart c4"});
    CHECK(game["covered"] == "a4");
    CHECK(game["p2.blight"] == "1");
    CHECK(game["#p2.deck"] == "3");
    CHECK(game["#p1.deck"] == "4");
}

TEST_CASE("a defeat at a round's end leaves the others one turn each", "[wilds]") {
    TestGame<Wilds> game(
        on_bog(R"("threats": [{"id": "doze"}], "covered": ["b2"], "climbers": [{"at": "b2", "damage": 8}, {}])"));
    idle(game);
    CHECK(game["p1.defeated"] == "true");
    CHECK(game["final_turns"] == "1");
    idle(game);
    CHECK(game.session().state().phase == wilds::Phase::lost);
}

TEST_CASE("a threat can mark the spaces around crystals, or fixed ones", "[wilds]") {
    const bool enraged = GENERATE(false, true);
    TestGame<Wilds> game(on_bog(R"("climbers": [{"at": "b1"}, {"at": "d2"}], "threats": [{"id": "pulse", "enraged": )" +
                                std::string(enraged ? "true" : "false") + "}]"));
    game.play({"activate", "end"});
    CHECK(game["p1.damage"] == (enraged ? "2" : "0"));
    CHECK(game["p2.damage"] == (enraged ? "0" : "1"));
}

TEST_CASE("water rises over whole rows, stops a fall, and drops whoever it leaves in the air", "[wilds]") {
    TestGame<Wilds> game(
        R"("giant": "weir", "crystals": {"a4": 2, "c4": 1}, "threats": [{"id": "doze"}], "covered": ["a1:c1"],
                         "climbers": [{"at": "a4"}, {"at": "c4"}])");
    idle(game);
    CHECK(game["#covered"] == "9");
    game.play({"p1 let-go", "fall"});
    CHECK(game["p1.at"] == "a3");
    game.play({"activate", "strike 1"});
    CHECK(game["#covered"] == "6");
    CHECK(game["p1.falling"] == "true");
}

TEST_CASE("a giant's set-up can change the board", "[wilds]") {
    const wilds::Content& content = play::content_of<Wilds>(library());
    const wilds::Setup setup{.giant = *content.giants.find("weir"), .climbers = {{}}};
    CHECK(new_game(content, setup, 1).flooded_rows() == 1);
}

TEST_CASE("a shot needs a crystal in range, and a focus can stretch that", "[wilds]") {
    TestGame<Wilds> game(R"("climbers": [{"at": "d6", "hand": ["dart"], "focused": true}], "crystals": {"d3": 4})");
    CHECK(game.refusal("skill dart d3") == "no-crystal-in-range");
    game.play({"skill dart d3 focus 1.range"});
    CHECK(game["crystals.d3"] == "3");
}

TEST_CASE("a pull brings a climber to the user, and a join takes the user to them", "[wilds]") {
    const std::string card = GENERATE("beckon", "follow");
    TestGame<Wilds> game(on_bog(R"("climbers": [{"at": "b2", "hand": [")" + card + R"("]}, {"at": "d4"}])"));
    game.play({"skill " + card + " p2"});
    CHECK(game["p1.at"] == (card == "beckon" ? "b2" : "d4"));
    CHECK(game["p2.at"] == game["p1.at"]);
}

TEST_CASE("a skill whose only step is skipped is refused", "[wilds]") {
    TestGame<Wilds> game(on_bog(R"("climbers": [{"at": "b2", "hand": ["dive"]}])"));
    CHECK(game.refusal("skill dive b4") == "condition-unmet");
    CHECK(game.legal("skill").empty());
    game.play({"let-go", "skill dive b4"});
    CHECK(game["p1.at"] == "b4");
    CHECK(game["p1.falling"] == "false");
}

TEST_CASE("a condition is asked of each target, after the focus is spent", "[wilds]") {
    const bool spends = GENERATE(false, true);
    TestGame<Wilds> game(
        R"("climbers": [{"hand": ["chant"], "focused": true, "damage": 2, "blight": 2}, {"damage": 2, "blight": 3}])");
    game.play({spends ? "skill chant focus 2" : "skill chant"});
    CHECK(game["p1.damage"] == (spends ? "2" : "1"));
    CHECK(game["p1.blight"] == "2");
    CHECK(game["p2.blight"] == (spends ? "1" : "2"));
}

TEST_CASE("a giant's rules are worded from its definition", "[wilds][texts]") {
    const wilds::Content& content = play::content_of<Wilds>(library());
    const auto rules_of = [&](std::string_view giant, Language language) {
        return wilds::describe_rules(content, content.giants[*content.giants.find(giant)], english().in(language));
    };
    CHECK(rules_of("windmill", Language::english)[0] == "Jump costs 2 action points here.");
    CHECK(rules_of("windmill", Language::english)[1] ==
          "After every threat: The active climber is pushed 1 step right unless on a ledge.");
    CHECK(rules_of("weir", Language::finnish) ==
          Strings{"Alkuvalmisteluissa: Vesi nousee 1 rivin.", "Kun kristalli särkyy: Vesi laskee 1 rivin.",
                  "Kierroksen lopussa: Vesi nousee 2 riviä.", "Vesi, kun tulet sen ruutuun: Saat 1 vahingon."});
}

}  // namespace gamenight::test
