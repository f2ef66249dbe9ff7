// The steps and triggers behind the giants' ideas, the classes' tokens and the mutations, on
// tests/cases/ideas-pack.json.
#include "games/wilds/rules/board.hpp"
#include "games/wilds/rules/forecast.hpp"
#include "games/wilds/rules/routes.hpp"
#include "games/wilds/rules/setup.hpp"
#include "support/support.hpp"

namespace gamenight::test {
namespace {

const play::ContentLibrary& with_ideas() {
    static const play::ContentLibrary loaded =
        library_with({test_file("cases/test-pack.json"), test_file("cases/ideas-pack.json")});
    return loaded;
}

TestGame<Wilds> climb_of(const std::string& members) {
    return TestGame<Wilds>(members, with_ideas());
}

void pass_turn(TestGame<Wilds>& game) {
    game.play({"activate", "end", "refill"});
}

constexpr const char* last_turn = R"("threats": [{"id": "doze"}], )";

TEST_CASE("a giant can be started from the top, and charge for each row gained", "[wilds]") {
    auto game = climb_of(R"("giant": "shaft", "crystals": {"a2": 3}, "climbers": [{"at": null}])");
    CHECK(game.legal("start") == Strings{"start b4"});
    CHECK(game.refusal("start a1") == "start-elsewhere");
    game.play({"start b4", "activate", "climb b3"});
    CHECK(game["ap"] == "1");
    CHECK(game.legal("climb") == Strings{"climb a3", "climb b2", "climb c3"});
}

TEST_CASE("a flipped limb turns over with its crystals, climbers and tokens", "[wilds]") {
    auto game = climb_of(std::string(last_turn) + R"("giant": "barrel", "crystals": {"a4": 3},
        "tokens": [{"at": "b2", "owner": 1}], "climbers": [{"at": "c2", "class": "baker", "deck": ["two", "two", "two", "two", "two"]}])");
    pass_turn(game);
    CHECK(game["p1.at"] == "c4");
    CHECK(game["crystals.a2"] == "3");
    CHECK(game["tokens.1.at"] == "b4");
}

TEST_CASE("a pursuer goes for the nearest climber and home again, and bites whoever it meets or is met by", "[wilds]") {
    auto game = climb_of(R"("giant": "swamp", "crystals": {"a3": 3}, "climbers": [{"at": "a1"}, {"at": "e2"}])");
    pass_turn(game);
    CHECK(game["p1.damage"] == "0");
    CHECK(game["p2.damage"] == "2");
    CHECK(game["pursuer"] == "e3");
    game.play({"activate", "climb e3"});
    CHECK(game["p2.damage"] == "4");
}

TEST_CASE("a cover can take all but the ledges at the start, and clear round a rest", "[wilds]") {
    const wilds::Content& content = play::content_of<Wilds>(with_ideas());
    const wilds::State start = new_game(content, {*content.giants.find("cave"), {wilds::Role{}}}, 1);
    CHECK(std::ranges::count_if(start.giant().spaces(), [&](wilds::Space at) { return start.covered.contains(at); }) ==
          9);

    auto game = climb_of(R"("giant": "cave", "crystals": {"a3": 3}, "covered": ["a3", "b3", "c2", "d2"],
                            "climbers": [{"at": "c3", "discard": ["two"]}])");
    game.play({"activate", "rest"});
    CHECK(game["~covered"] == "a3 d2");
}

TEST_CASE("a space that is left breaks until the round ends, but not the ground or a crystal's", "[wilds]") {
    auto game = climb_of(std::string(last_turn) + R"("giant": "floe", "crystals": {"a2": 3},
                                                     "climbers": [{"at": "a1", "hand": ["four"]}])");
    game.play({"activate four", "climb a2", "climb b2", "climb b3"});
    CHECK(game["covered"] == "b2");
    game.play({"end", "refill"});
    CHECK(game["#covered"] == "0");
}

TEST_CASE("cracks that spread are forecast, and drop a climber who stays beside them", "[wilds]") {
    const play::ContentLibrary built_in = library_with({});
    TestGame<Wilds> game(R"("giant": "pakkanen", "threats": [{"id": "frost-crack"}, {"id": "north-wind"}],
                            "crystals": {"h13": 5}, "climbers": [{"character": "aino", "class": "warden", "at": "n4",
                            "hand": ["brace"], "deck": ["brace", "brace", "brace", "brace"]}])",
                         built_in);
    game.play({"activate brace", "climb n5", "climb n6"});
    const wilds::View seen = game.session().view(std::nullopt);
    CHECK(wilds::board_forecast(seen).covered == std::vector{wilds::space_at(13, 5)});
    CHECK(wilds::forecast(seen)[0].falls);
    game.play({"end"});
    CHECK(game["p1.falling"] == "true");
    const play::Session& session = game.session();
    CHECK(session.module()
              .story_of(session, session.now(), session.now(), english())
              .at(0)
              .text.starts_with("Frost Crack: "));
}

TEST_CASE("ending a turn stops at a harmless fall if somebody has a card for it", "[wilds]") {
    const play::ContentLibrary built_in = library_with({});
    const std::string card = GENERATE("catch", "brace");
    TestGame<Wilds> game(R"("giant": "pakkanen", "threats": [{"id": "frost-crack"}, {"id": "north-wind"}],
                            "crystals": {"h13": 5}, "climbers": [{"character": "aino", "class": "warden", "at": "f3",
                            "deck": ["brace", "brace", "brace", "brace"], "hand": ["brace", ")" +
                             card + R"("]}])",
                         built_in);
    game.play({"activate brace", "climb f2"});
    CHECK(wilds::ending_of_turn(game.session().view(std::nullopt)).lands_on.has_value() == (card == "brace"));
}

TEST_CASE("deeds make noise, a threat hits the loudest, and a rest hushes", "[wilds]") {
    auto game = climb_of(R"("giant": "ear", "crystals": {"a2": 3},
                            "climbers": [{"at": "a2", "deck": ["two", "two", "two", "two", "two"]}, {"class": "baker", "hand": ["put"], "discard": ["two"]}])");
    game.play({"p2 skill put c2", "activate", "strike 1", "end", "refill"});
    CHECK(game["p1.noise"] == "2");
    CHECK(game["p2.noise"] == "1");
    CHECK(game["p1.damage"] == "1");
    CHECK(game["p2.damage"] == "0");
    game.play({"activate", "rest"});
    CHECK(game.session().state().climber(p2).noise == 0);
}

TEST_CASE("nobody is the loudest while all are silent, and a trigger can add to an activation", "[wilds]") {
    auto game = climb_of(R"("giant": "ear", "crystals": {"a2": 3}, "climbers": [{"damage": 5}, {"damage": 4}])");
    CHECK(points_from(view(game.session().state(), Viewer{}), {.verb = wilds::Verb::activate, .seat = p1}) == 5);
    CHECK(points_in_prospect(view(game.session().state(), Viewer{}), p1) == 5);
    game.play({"activate"});
    CHECK(game["ap"] == "5");
    game.play({"end", "refill", "activate"});
    CHECK(game["ap"] == "2");
    CHECK(game["p1.damage"] == "5");
}

TEST_CASE("a broken crystal grows back only while its twin stands, and a cracked one stays cracked", "[wilds]") {
    const auto [before, after] = GENERATE(table<std::string, std::string>(
        {{R"({"c2": 1, "b3": 1})", R"({"a2":2,"b3":1,"c2":1})"}, {R"({"b3": 1})", R"({"b3":1})"}}));
    auto game = climb_of(last_turn + (R"("giant": "pair", "climbers": [{}], "crystals": )" + before));
    CHECK(twins_lost_with_this_turn(game.session().state()).size() ==
          (after.find("a2") != std::string::npos ? 1U : 0U));
    pass_turn(game);
    CHECK(compact(*json(written(game.session())).find("crystals")) == compact(json(after)));
}

TEST_CASE("a ledge token holds anyone in the air, until a fourth takes its place", "[wilds]") {
    auto game = climb_of(R"("giant": "barrel", "crystals": {"a4": 3}, "climbers": [{"at": "c2"},
                            {"at": "b2", "class": "carpenter", "hand": ["put", "put", "put", "put"]}])");
    CHECK(game.refusal("p2 skill put b1") == "no-spot-for-ledge");
    game.play({"p2 skill put c3", "activate", "climb c3", "p2 skill put b4", "p2 skill put c4"});
    CHECK(game["p1.falling"] == "false");
    game.play({"p2 skill put a3"});
    CHECK(game["#tokens"] == "3");
    CHECK(game["p1.falling"] == "true");
}

TEST_CASE("any other token goes to the first who enters its space", "[wilds]") {
    auto game = climb_of(R"("giant": "barrel", "crystals": {"a4": 3},
                            "climbers": [{"damage": 5, "hand": ["put"]}, {"at": "b2", "class": "baker", "hand": ["put"]}])");
    CHECK(game.refusal("skill put a2") == "no-token");
    CHECK(game.refusal("p2 skill put c3") == "no-spot");
    game.play({"p2 skill put b1", "activate put", "climb b1"});
    CHECK(game["p1.damage"] == "3");
    CHECK(game.session().state().tokens.empty());
}

TEST_CASE("tokens leave with their defeated climber, and whoever stood on one falls", "[wilds]") {
    auto game = climb_of(R"("tokens": [{"at": "a3", "owner": 1}],
                            "climbers": [{"at": "c1", "class": "carpenter", "damage": 9}, {"at": "a3"}])");
    game.play({"activate", "climb c2"});
    CHECK(game["p1.defeated"] == "true");
    CHECK(game.session().state().tokens.empty());
    CHECK(game["p2.falling"] == "true");
}

TEST_CASE("mutations add their burdens and triggers to any giant, together", "[wilds]") {
    auto game =
        climb_of(std::string(last_turn) + R"("mutations": ["stiff", "tough", "lofty"], "crystals": {"b6": 1, "e6": 5},
                                                     "climbers": [{}, {"at": "c5"}, {"at": "c3"}])");
    game.play({"activate", "climb b1"});
    CHECK(game["ap"] == "0");
    game.play({"end", "refill"});
    CHECK(game["crystals.b6"] == "3");
    CHECK(game["crystals.e6"] == "6");
    CHECK(game["p1.blight"] + game["p2.blight"] + game["p3.blight"] == "100");
    CHECK(game["p1.damage"] + game["p2.damage"] + game["p3.damage"] == "010");
}

TEST_CASE("a crystal flees a blow that leaves it whole, and a broken one can enrage the next threat", "[wilds]") {
    auto game = climb_of(R"("giant": "swamp", "mutations": ["shy", "cross"], "crystals": {"a2": 3, "a3": 1},
                            "climbers": [{"at": "a2", "hand": ["four"]}])");
    game.play({"activate four"});
    const auto flight = [&](int force) {
        return flight_from(view(game.session().state(), Viewer{}),
                           {.verb = wilds::Verb::strike, .seat = p1, .amount = force});
    };
    CHECK(flight(1) == wilds::space_at(1, 2));
    CHECK_FALSE(flight(3));
    game.play({"strike 1"});
    CHECK(game["crystals.b3"] == "2");
    game.play({"climb a3", "strike 1"});
    CHECK(game["threats.1.enraged"] + game["threats.2.enraged"] + game["threats.3.enraged"] == "falsetruefalse");
}

}  // namespace
}  // namespace gamenight::test
