// The parts of Wilds that tests/cases/test-pack.json has no content for. Most use tests/cases/extra-pack.json.
#include "games/wilds/rules/routes.hpp"
#include "games/wilds/text/notation.hpp"
#include "support/support.hpp"

namespace gamenight::test {
namespace {

using WildsScene = TestGame<Wilds>;

std::optional<wilds::Route> route_to(const WildsScene& game, wilds::Verb verb, std::string_view space) {
    const auto found = routes(game.session().view(p1), p1, verb);
    const auto ways = found.find(*wilds::read_space(space));
    return ways == found.end() ? std::nullopt : std::optional(ways->second.cheapest);
}

}  // namespace

TEST_CASE("cleansing stops at none, and a cure puts the oldest injury under the deck", "[wilds]") {
    WildsScene game(R"("injury_deck": ["dizzy"],
                       "climbers": [{"hand": ["purge"], "blight": 1, "damage": 2, "injuries": ["sprain", "weary"]}])");
    game.play({"skill purge"});
    CHECK(game["p1.blight"] == "0");
    CHECK(game["p1.damage"] == "2");
    CHECK(game["p1.injuries"] == "weary");
    CHECK(game["injury_deck"] == "dizzy sprain");
}

TEST_CASE("a skill that draws the last card starts a fall", "[wilds]") {
    WildsScene game(R"("climbers": [{"at": "b2", "hand": ["dig"], "deck": ["five"]}])");
    game.play({"skill dig"});
    CHECK(game["p1.hand"] == "five");
    CHECK(game["p1.falling"] == "true");
}

TEST_CASE("action points can be given only during an activation", "[wilds]") {
    WildsScene game(R"("climbers": [{}, {"hand": ["hurry", "hurry"]}])");
    CHECK(game.refusal("p2 skill hurry") == "not-acting");
    game.play({"activate", "p2 skill hurry"});
    CHECK(game["ap"] == "4");
    game.play({"end"});
    CHECK(game.refusal("p2 skill hurry") == "not-acting");
}

TEST_CASE("an ally is another climber within range, and a later step may mean the same one", "[wilds]") {
    WildsScene game(R"("climbers": [{"hand": ["lift"], "focused": true, "damage": 1},
                                    {"at": "c1", "damage": 2}, {"at": "d1", "damage": 2}])");
    CHECK(game.refusal("skill lift p1 b1") == "not-yourself");
    CHECK(game.refusal("skill lift p3 d2") == "out-of-range");
    CHECK(game.refusal("skill lift p3 d2 focus 1") == "out-of-range");
    CHECK(game.refusal("skill lift p2 a2") == "leap-reach");
    game.play({"skill lift p3 d2 focus 1.range"});
    CHECK(game["p3.at"] == "d2");
    CHECK(game["p3.damage"] == "1");
    CHECK(game["p1.damage"] == "1");
}

TEST_CASE("a lone climber is their own ally, and a last survivor is not", "[wilds]") {
    CHECK(WildsScene(R"("climbers": [{"hand": ["lift"]}])").refusal("skill lift p1 b1").empty());
    const WildsScene last(R"("final_turns": 1, "climbers": [{"hand": ["lift"]}, {"at": null, "defeated": true}])");
    CHECK(last.legal("skill").empty());
}

TEST_CASE("anyone includes the player, and protection ends with the turn", "[wilds]") {
    WildsScene game(R"("threats": [{"id": "peck"}, {"id": "peck"}], "climbers": [{"hand": ["cover"]}, {"at": "b1"}])");
    CHECK(game.legal("skill") == Strings{"skill cover p1", "skill cover p2"});
    game.play({"skill cover p2", "activate", "end"});
    CHECK(game["p2.damage"] == "0");
    game.play({"refill", "activate", "end"});
    CHECK(game["p2.damage"] == "1");
}

TEST_CASE("a step for all skips the defeated, and has no number for a focus", "[wilds]") {
    WildsScene game(R"("climbers": [{"hand": ["cheer"], "focused": true}, {}, {"at": null, "defeated": true}])");
    CHECK(game.refusal("skill cheer focus 1") == "no-number");
    game.play({"skill cheer"});
    CHECK(game["p2.focused"] == "true");
    CHECK(game["p3.focused"] == "false");
}

TEST_CASE("each step starts where the last left off, and a win stops the rest", "[wilds]") {
    WildsScene game(R"("crystals": {"b2": 5}, "climbers": [{"at": "b1", "hand": ["pounce"], "damage": 9}])");
    CHECK(game.legal("skill") == Strings{"skill pounce b2"});
    game.play({"skill pounce b2"});
    CHECK(game["result"] == R"({"won":true})");
    CHECK(game["p1.damage"] == "9");
    CHECK(game["p1.discard"] == "pounce");
}

TEST_CASE("a push passes through air, and only its end decides a fall", "[wilds]") {
    WildsScene over(R"("climbers": [{"at": "c3", "hand": ["hoist"]}])");
    over.play({"let-go", "skill hoist"});
    CHECK(over["p1.at"] == "c5");
    CHECK(over["p1.falling"] == "false");

    WildsScene down(R"("giant": "wall", "crystals": {"b2": 2}, "threats": [{"id": "slam", "enraged": true}],
                       "climbers": [{"at": "e3"}])");
    down.play({"activate", "end"});
    CHECK(down["#p1.deck"] == "0");
    CHECK(down["p1.at"] == "e2");
    CHECK(down["p1.falling"] == "false");
}

TEST_CASE("an area is drawn top row first", "[wilds]") {
    WildsScene game(R"("giant": "wall", "crystals": {"b2": 2}, "threats": [{"id": "slam"}],
                       "climbers": [{"at": "d2"}, {"at": "e3"}, {"at": "e1"}])");
    game.play({"activate", "end"});
    CHECK(game["p2.damage"] == "1");
    CHECK(game["p3.damage"] == "0");
}

TEST_CASE("p2 is a space where a step asks for one", "[wilds]") {
    WildsScene game(R"("giant": "wall", "crystals": {"b2": 2}, "threats": [{"id": "loom"}],
                       "climbers": [{"at": "o1", "hand": ["lift"]}, {"at": "p1"}])");
    game.play({"skill lift p2 p2"});
    CHECK(game["p2.at"] == "p2");
}

TEST_CASE("an ability comes back after its turn, its round, or never", "[wilds]") {
    WildsScene game(R"("threats": [{"id": "doze"}, {"id": "doze"}],
                       "climbers": [{"character": "quick"}, {"character": "steady"}, {"character": "lucky"}, {}])");
    game.play({"ability", "p2 ability", "p3 ability"});
    CHECK(game.refusal("ability") == "used-this-turn");
    CHECK(game.refusal("p4 ability") == "no-ability");
    game.play({"activate", "end", "refill"});
    CHECK(game.refusal("p1 ability").empty());
    CHECK(game.refusal("p2 ability") == "used-this-round");
    game.play({"activate", "end", "refill"});
    CHECK(game.refusal("p2 ability").empty());
    CHECK(game.refusal("p3 ability") == "used-this-game");
}

TEST_CASE("injuries add up, and an extra cost is paid once an action", "[wilds]") {
    WildsScene game(R"("climbers": [{"at": "c6", "hand": ["five"],
                                     "injuries": ["sprain", "sprain", "split-knuckles", "torn-cloak"]}])");
    game.play({"activate five"});
    CHECK(game.refusal("jump e6").empty());
    game.play({"strike 2"});
    CHECK(game["ap"] == "2");
    CHECK(game.refusal("glide c5").empty());
    CHECK(game.refusal("glide b4") == "too-few-ap");
}

TEST_CASE("injuries can take away points, cards, room and focus", "[wilds]") {
    WildsScene game(R"("mushrooms": {"a1": "balm"}, "climbers": [{"hand": ["three", "two"], "focused": true,
                       "mushrooms": ["balm"], "injuries": ["weary", "weary", "winded", "torn-pouch", "dizzy"]}])");
    CHECK(game.refusal("pick") == "no-room");
    CHECK(game.refusal("skill two focus 1") == "focus-blocked");
    game.play({"activate three"});
    CHECK(game["ap"] == "0");
    game.play({"end", "refill"});
    CHECK(game["#p1.hand"] == "2");
}

TEST_CASE("with no injury card left, an injury is 1 damage", "[wilds]") {
    WildsScene game(R"("threats": [{"id": "peck", "enraged": true}], "climbers": [{}])");
    game.play({"activate", "end"});
    CHECK(game["p1.damage"] == "1");
}

TEST_CASE("fallers decide in turn order from the active climber", "[wilds]") {
    WildsScene game(R"("active": 2, "climbers": [{"at": "a3"}, {}, {"at": "f2"}])");
    CHECK(game["to_move"] == "3");
    CHECK(game.refusal("p1 fall") == "not-your-move");
    CHECK(game.refusal("p2 activate") == "fall-first");
    game.play({"fall"});
    CHECK(game.legal("") == Strings{"fall", "fall a1", "fall a2"});
}

TEST_CASE("a climber defeated before their final turn loses it", "[wilds]") {
    WildsScene game(R"("final_turns": 2, "rage_step": 3, "threats": [{"id": "peck"}],
                       "climbers": [{"hand": ["five"]}, {"at": "b2", "damage": 9}, {"at": null, "defeated": true}])");
    game.play({"activate five", "end"});
    CHECK(game["final_turns"] == "1");
    game.play({"refill"});
    CHECK(game["result"] == R"({"won":false})");
    CHECK(game["p1.discard"] == "five");
    CHECK(game["active"] == "1");
    CHECK(game["rage_step"] == "3");
    CHECK(game["#threats"] == "0");
}

TEST_CASE("the rage cube stays on its last step", "[wilds]") {
    WildsScene game(R"("rage_step": 7, "threats": [{"id": "doze"}], "climbers": [{}])");
    game.play({"activate", "end", "refill"});
    CHECK(game["rage_step"] == "7");
    CHECK(game["threats.5.enraged"] == "true");
}

TEST_CASE("Wilds is set up with ten cards each, a calm row, and the cube at its difficulty", "[wilds]") {
    const auto [difficulty, step] =
        GENERATE(table<std::string, int>({{"easy", 0}, {"normal", 3}, {"hard", 4}, {"expert", 5}}));
    const play::ContentLibrary built_in = library_with({});
    const wilds::Content& content = play::content_of<Wilds>(built_in);
    const wilds::Request request{.giant = "otso", .difficulty = difficulty, .random_climbers = 4};
    const wilds::State state = new_game(content, setup_for(content, request, 3, english()), 3);
    CHECK(state.rage_step == step);
    CHECK(state.threats.size() == 5);
    CHECK(std::ranges::count(state.threats, true, &wilds::ThreatCard::enraged) == 0);
    CHECK(state.crystals.size() == state.giant().crystals.size());
    CHECK(state.sites.size() == state.giant().mushroom_sites.size());
    CHECK(state.injury_deck.size() == 12);
    REQUIRE(state.seat_count() == 4);
    for (const wilds::Climber& climber : state.climbers) {
        CHECK(climber.hand.size() == 3);
        CHECK(climber.deck.size() == 7);
        CHECK_FALSE(climber.at.has_value());
    }
}

TEST_CASE("a giant's set-up applies to all, or to the first player", "[wilds]") {
    const wilds::Content& content = play::content_of<Wilds>(library());
    const wilds::Request request{.giant = "wall", .random_climbers = 3};
    const wilds::State state = new_game(content, setup_for(content, request, 5, english()), 5);
    REQUIRE(state.survivors().size() == 3);
    for (const Seat seat : state.survivors()) {
        CHECK(state.climber(seat).blight == 2);
        CHECK(state.climber(seat).focused == (seat == state.active));
        CHECK(state.climber(seat).injuries.size() == (seat == state.active ? 1U : 0U));
    }
}

TEST_CASE("no anytime move is made until everyone is placed", "[wilds]") {
    const WildsScene game(R"("climbers": [{"hand": ["two"]}, {"at": null}])");
    CHECK(game.refusal("p1 skill two") == "place-first");
    CHECK(game.refusal("start b2") == "start-on-ground");
    CHECK(game.legal("").size() == 6);
}

TEST_CASE("a run of climbs takes the least harmful of the cheapest ways", "[routes]") {
    WildsScene game(R"("threats": [{"id": "swipe"}], "climbers": [{"at": "c1", "hand": ["three"]}])");
    game.play({"activate three"});
    const auto around = route_to(game, wilds::Verb::climb, "d2");
    REQUIRE(around);
    CHECK(around->ap == 2);
    CHECK(around->moves[0].to == wilds::read_space("d1"));
    CHECK(around->toll.damage == 0);

    const wilds::Route thorns = route_to(game, wilds::Verb::climb, "c2").value();
    CHECK(thorns.toll.damage == 1);
    CHECK(route_to(game, wilds::Verb::climb, "c4").value().toll.falls);
    CHECK_FALSE(route_to(game, wilds::Verb::climb, "c5").has_value());
}

TEST_CASE("a fall's route adds up every space on the way", "[routes]") {
    WildsScene game(R"("climbers": [{"at": "b5", "damage": 8}])");
    game.play({"let-go"});
    const wilds::Route route = route_to(game, wilds::Verb::fall, "b1").value();
    CHECK(route.toll.damage == 1);
    CHECK(route.toll.grip == 1);
    CHECK_FALSE(route.toll.falls);
    CHECK(route_to(game, wilds::Verb::fall, "b2").value().toll.falls);
}

}  // namespace gamenight::test
