// Bad input is refused with its file, line and cause.
#include "support/complaints.hpp"

namespace gamenight::test {
namespace {

template <Game G>
std::string complaint_about_position(std::string_view members) {
    return complaint([&] { return TestGame<G>(members).session().is_over(); });
}

}  // namespace

TEST_CASE("every fault in a file is told at once, each with its line and path", "[input]") {
    CHECK(complaint_about_script(R"({"position": {"game": "kilta",
        "rolls": [1, 7
        ],
        "players": [{"hand": ["junk", "jnuk"]},
                    {"deck": "junk"}]}})") ==
          "test.json:2: position.rolls[2]: must be a whole number from 0 to 3, not 7\n"
          "test.json:4: position.players[1].hand[2]: there is no card \"jnuk\"; did you mean \"junk\"?\n"
          "test.json:5: position.players[2].deck: must be a list");
}

TEST_CASE("a file that is no script is refused", "[input]") {
    expect_complaints(
        complaint_about_script,
        {{"", "test.json:1: this is not JSON"},
         {"{\n\"position\": {,}}", "test.json:2: this is not JSON"},
         {"{\"moves\": [],\n\"moves\": []}", "test.json:2: the key \"moves\" is repeated"},
         {R"({"a":0,"b":0,"c":0,"d":0,"e":0,"f":0,"g":0,"h":0,"i":0,"j":0,"k":0,"l":0,"m":0,"n":0,"o":0,"p":0,"q":0,"q":0})",
          "the key \"q\" is repeated"},
         {std::string(100, '['), "nested more than 64 deep"},
         {"\xFF\xFE{", "save it as UTF-8"},
         {"[]", "neither a script"},
         {R"({"position": {"game": "chess"}})", "position.game: must be one of: kilta, wilds"},
         {R"({"position": {"game": "kilta", "players": [{}, {}]}, "mvoes": []})", "mvoes: unknown key"},
         {R"({"position": {"game": "kilta", "players": [{}, {}]}, "moves": [1]})", "must be a text"},
         {R"({"format": 2, "turns": []})", "a newer Game Night wrote this file"}});
}

TEST_CASE("a position that cannot start a turn is refused", "[input]") {
    expect_complaints(complaint_about_position<Kilta>,
                      {{R"("players": [{}])", "2 to 4 players"},
                       {R"("players": [{}, {}, {}, {}, {}])", "the most is 4"},
                       {R"("players": [{}, {}], "active": 3)", "active: must be a whole number from 1 to 2"},
                       {R"("players": [{}, {}], "seed": 1.5)", "seed: must be a whole number"},
                       {R"("players": [{}, {}], "random": ["0"])", "must have 7 entries"},
                       {R"("players": [{}, {}], "in_play": ["charm"])", "middle of a turn"},
                       {R"("players": [{"stall": [[]]}, {}])", "at least one card"},
                       {R"("players": [{"seen": [{"in": "hand", "at": 1, "by": "all"}]}, {}])", "seen[1].at"}});
    expect_complaints(complaint_about_position<Wilds>,
                      {{R"("climbers": [])", "1 to 4 climbers"},
                       {R"("climbers": [{}], "giant": "nobody")", "there is no giant \"nobody\""},
                       {R"("climbers": [{"at": "g1"}])", "\"g1\" is not a space from a1 to f6"},
                       {R"("climbers": [{"damage": 10}])", "must be \"defeated\""},
                       {R"("climbers": [{"falling": true}])", "above the ground"},
                       {R"("climbers": [{"at": null, "defeated": true}])", "takes no turn"},
                       {R"("climbers": [{}], "ap": 1)", "middle of a turn"},
                       {R"("climbers": [{}], "threats": [])", "a threat to reveal"},
                       {R"("climbers": [{}], "crystals": {})", "the game is over"}});
}

TEST_CASE("a Kilta pack that could not be played is refused", "[input]") {
    const auto card = [](const std::string& members) {
        return complaint_about_pack<Kilta>(R"("cards": [{"name": "X", "text": "X", "value": 2, )" + members + "}]");
    };
    expect_complaints(card,
                      {{R"("id": "x", "set": "owls")", "test.json:1: cards[x].set: there is no set \"owls\""},
                       {R"("id": "Iso kärry", "set": "macaws")", "an id is made of"},
                       {R"("id": "x", "set": "junk")", "exactly one card"},
                       {R"("id": "x", "set": "macaws", "bonus_action": true)", "only a card with steps"},
                       {R"("id": "x", "set": "macaws", "steps": [{"do": "draw"}, {"do": "show", "from": "drawn"}])",
                        "steps[2].from: must be one of"},
                       {R"("id": "throw", "set": "macaws")", "a move would read this id as"},
                       {R"("id": "p2", "set": "macaws")", "a move would read this id as"}});
}

TEST_CASE("a Wilds pack that could not be played is refused", "[input]") {
    const auto skill = [](const std::string& step) {
        return complaint_about_pack<Wilds>(R"("skills": [{"id": "x", "name": "X", "ap": 1, "steps": [)" + step + "]}]");
    };
    expect_complaints(skill, {{R"({"do": "fly"})", "skills[x].steps[1].do: must be one of"},
                              {R"({"do": "heal"})", "n: is missing"},
                              {R"({"do": "focus", "n": 1})", "means nothing in this step"},
                              {R"({"do": "heal", "n": 1, "who": "marked"})", "cannot be used here"},
                              {R"({"do": "heal", "n": 1, "who": "same"})", "no earlier step"}});
    const auto giant = [](const std::string& members) {
        return complaint_about_pack<Wilds>(
            R"("giants": [{"id": "x", "name": "X", "crystals": [{"at": "a2", "value": 1}],
            "threats": [{"id": "t", "name": "T", "calm": {}, "enraged": {}}], )" +
            members + "}]");
    };
    expect_complaints(giant,
                      {{R"("map": ["o", "="])", "no complaint"},
                       {R"("map": ["o", "o"])", "must be all ledge"},
                       {R"("map": ["oo", "="])", "the same length"},
                       {R"("map": ["?", "="])", "no terrain has the symbol '?', at a2"},
                       {R"("map": ["="])", "\"a2\" is not a space"},
                       {R"("map": ["o", "="], "setup": [{"do": "damage", "n": 10}])", "before the start"},
                       {R"("map": ["o", "="], "setup": [{"do": "protect", "from": "grip"}])", "cannot be used"}});
}

TEST_CASE("a later pack replaces definitions by id, and rules key by key", "[input]") {
    const TemporaryFolder folder;
    const play::ContentLibrary changed =
        library_with({folder.write("pack.json", R"({"format": 1, "game": "wilds", "rules": {"jump_cost": 2},
        "mushrooms": [{"id": "cep", "name": "Porcini"}]})")});
    const wilds::Content& content = play::content_of<Wilds>(changed);
    CHECK(content.rules.jump_cost == 2);
    CHECK(content.rules.rest_cost == 2);
    CHECK(content.mushrooms.size() == 11);
    CHECK(content.mushrooms[content.mushrooms.find("cep").value()].name.finnish == "Porcini");
}

TEST_CASE("a new game that breaks the set-up rules is refused", "[input]") {
    const auto kilta = [](std::size_t players, const Strings& sets) {
        return complaint([&] { setup_for(play::content_of<Kilta>(library()), {players, sets}, 1, english()); });
    };
    CHECK(kilta(5, {}) == "Kilta is for 2 to 4 players.");
    CHECK(kilta(2, {"macaws", "pandas"}) == "2 players need exactly 3 sets.");
    CHECK(kilta(2, {"macaws", "pandas", "junk"}) == "The sets must be different animal sets.");
    const auto wilds = [](const Strings& climbers) {
        return complaint([&] { setup_for(play::content_of<Wilds>(library()), {"otso", climbers}, 1, english()); });
    };
    CHECK(wilds({"aino:warden", "aino:herbalist"}) == "Two climbers cannot have the same character.");
    CHECK(wilds({"aino:warden", "tuuli:warden"}) == "Two climbers cannot have the same class.");
    CHECK(wilds({"aino"}) == "\"aino\" is not a climber; write CHARACTER:CLASS");
}

TEST_CASE("a giant's ideas are refused where they could not work", "[input]") {
    const auto complain = [](const std::string& members) {
        return complaint_about_pack<Wilds>(
            R"("giants": [{"id": "g", "name": "G", "map": ["oo.", "o..", "==="], "crystals": [{"at": "a3", "value": 1}],
                           "threats": [{"id": "t", "name": "T", "calm": {}, "enraged": {}}], )" +
            members + "}]");
    };
    expect_complaints(
        complain,
        {{R"("limbs": [{"spaces": ["b3"], "shifts": [{"right": 1}]}])", "no complaint"},
         {R"("limbs": [{"spaces": ["b3"], "shifts": [{"right": -1}]}])", "in pose 2, b3 would land on a3"},
         {R"("limbs": [{"spaces": ["b3"], "shifts": [{"up": 1}]}])", "b3 would leave the board"},
         {R"("limbs": [{"spaces": ["a1:a2"], "shifts": [{"right": 1}]}])", "a1 is the ground"},
         {R"("limbs": [{"spaces": ["b3"], "shifts": [{}]}, {"spaces": ["a3"]}])", "the same number of shifts"},
         {R"("limbs": [{"spaces": ["b3"], "shifts": [{}]}], "mushroom_sites": ["c3"])", "nothing can lie in the air"},
         {R"("passages": [["a2", "a3"]])", "not neighbours"},
         {R"("passages": [["a1", "b3"], ["b3", "c1"]])", "another passage ends here"},
         {R"("round_end": [{"do": "rise", "n": 1}])", "needs a giant with a \"cover\""},
         {R"("cover": "thorns", "round_end": [{"do": "rise", "n": 1}])", "must be a ledge"},
         {R"("cover": "thorns", "round_end": [{"do": "clear", "n": 1}])", "cannot be used here"},
         {R"("round_end": [{"do": "move-limbs"}])", "no \"limbs\""},
         {R"("round_end": [{"do": "regrow", "n": 1}])", "no crystal \"regrows\""},
         {R"("crystal_broken": [{"do": "strike", "n": 1}])", "cannot be used here"},
         {R"("setup": [{"do": "damage", "n": 1, "if": "on-ledge"}])", "means nothing"}});
    expect_complaints(
        complaint_about_position<Wilds>,
        {{R"("climbers": [{}], "pose": 2)", "pose"},
         {R"("climbers": [{}], "covered": ["a2"])", "has no cover"},
         {R"("climbers": [{}], "giant": "bog", "crystals": {"a2": 1}, "covered": ["a1"])", "must stay a ledge"},
         {R"("climbers": [{}], "giant": "windmill", "crystals": {"a2": 1})", "nothing can lie in the air"}});
}

}  // namespace gamenight::test
