// Routes, the forecast and its remedies, held against what the rules then really do.
#include "games/wilds/rules/climber.hpp"
#include "games/wilds/rules/random_games.hpp"
#include "games/wilds/rules/routes.hpp"
#include "games/wilds/text/notation.hpp"
#include "support/support.hpp"

namespace gamenight::test {
namespace {

wilds::Routes ways_to(const TestGame<Wilds>& game, std::string_view space) {
    return routes(game.session().view(p1), p1, wilds::Verb::climb).at(*wilds::read_space(space));
}

std::string verbs_of(const wilds::Route& route) {
    Strings words;
    for (const wilds::Move& move : route.moves) words.emplace_back(word_for(wilds::verb_words, move.verb));
    return text::join(words, " ");
}

Strings remedies_in(const TestGame<Wilds>& game) {
    Strings found;
    const wilds::View seen = game.session().view(p1);
    for (wilds::Move move : remedies(seen)) {
        move.arguments.clear();
        found.push_back(spell(seen, move));
    }
    return found;
}

/// Plays every run of climbs, jumps and glides there is.
void for_each_run(const wilds::State& state, const std::function<void(const wilds::State&)>& visit) {
    for (const wilds::Verb verb : {wilds::Verb::climb, wilds::Verb::jump, wilds::Verb::glide}) {
        for_each_move(state, p1, verb, [&](const wilds::Move& move) {
            wilds::State next = state;
            apply_legal(next, move, nullptr);
            visit(next);
            for_each_run(next, visit);
            return true;
        });
    }
}

}  // namespace

TEST_CASE("the safest route jumps the thorns that the cheapest climbs through", "[helps]") {
    TestGame<Wilds> game(R"("climbers": [{"at": "c1", "hand": ["four"]}])");
    game.play({"activate four"});
    const wilds::Routes ways = ways_to(game, "c3");
    CHECK(verbs_of(ways.cheapest) == "climb climb");
    CHECK(ways.cheapest.ap == 2);
    CHECK(ways.cheapest.toll.damage == 1);
    REQUIRE(ways.safest);
    CHECK(verbs_of(*ways.safest) == "jump");
    CHECK(ways.safest->ap == 3);
    CHECK(ways.safest->toll.damage == 0);
    CHECK_FALSE(ways_to(game, "d2").safest);
}

TEST_CASE("a route mixes a glide with climbs", "[helps]") {
    TestGame<Wilds> game(R"("climbers": [{"at": "b6", "hand": ["three"]}])");
    game.play({"activate three"});
    CHECK(verbs_of(ways_to(game, "e4").cheapest) == "climb glide");
}

TEST_CASE("no run of moves is cheaper than the cheapest route, or milder than the safest", "[helps]") {
    const std::string start = GENERATE("c1", "b5", "e3", "d6");
    const std::string deck = GENERATE(R"("two")", R"("two", "two", "two")");
    TestGame<Wilds> game(R"("climbers": [{"hand": ["four"], "at": ")" + start + R"(", "deck": [)" + deck + "]}]");
    game.play({"activate four"});
    const wilds::State& state = game.session().state();
    const auto found = routes(game.session().view(p1), p1, wilds::Verb::climb);

    std::size_t better = 0;
    for_each_run(state, [&](const wilds::State& end) {
        if (end.climber(p1).at == state.climber(p1).at) return;
        const wilds::Routes& ways = found.at(*end.climber(p1).at);
        const wilds::Toll toll = toll_between(state.climber(p1), end.climber(p1));
        if (state.ap - end.ap < ways.cheapest.ap || is_milder(toll, ways.safest.value_or(ways.cheapest).toll)) ++better;
    });
    CHECK(better == 0);
    for (const auto& [space, ways] : found) {
        for (const wilds::Route& route : {ways.cheapest, ways.safest.value_or(ways.cheapest)}) {
            wilds::State walked = state;
            for (const wilds::Move& move : route.moves) REQUIRE_FALSE(apply(walked, move, nullptr));
            CHECK(walked.climber(p1).at == space);
            CHECK(state.ap - walked.ap == route.ap);
            CHECK(toll_between(state.climber(p1), walked.climber(p1)) == route.toll);
        }
    }
}

TEST_CASE("the forecast follows a push into the air, and a route out of the marks", "[helps]") {
    TestGame<Wilds> gust(R"("threats": [{"id": "gust"}], "climbers": [{"at": "d3", "hand": ["two"]}, {}])");
    const wilds::Tolls blown = forecast(gust.session().view(p1));
    CHECK(blown[0] == wilds::Toll{.blight = 1, .falls = true, .moved_to = wilds::read_space("f3")});
    CHECK(blown[1] == wilds::Toll{});

    TestGame<Wilds> swipe(R"("threats": [{"id": "swipe"}], "climbers": [{"at": "c1", "hand": ["two"], "damage": 8}])");
    swipe.play({"activate two"});
    const wilds::View seen = swipe.session().view(p1);
    CHECK(forecast(seen, ways_to(swipe, "d1").cheapest.moves)[0].defeated);
    CHECK(forecast(seen, ways_to(swipe, "d2").cheapest.moves)[0] == wilds::Toll{});
}

TEST_CASE("a remedy is what spares somebody, whoever holds it", "[helps]") {
    TestGame<Wilds> game(R"("threats": [{"id": "swipe"}], "climbers": [
        {"at": "c1", "hand": ["red", "yellow", "two"], "damage": 1, "mushrooms": ["balm"]},
        {"at": "d1", "hand": ["three", "two"], "damage": 8, "mushrooms": ["balm"]},
        {"at": "f1", "hand": ["red", "three"]}])");
    CHECK(remedies_in(game) == Strings{"activate red", "skill red", "p2 skill three", "p2 skill two", "p2 eat balm"});
    CHECK(remedies_in(TestGame<Wilds>(R"("climbers": [{"hand": ["red", "three"]}])")).empty());
}

TEST_CASE("a fall that ends the turn forecasts nothing of the next threat", "[helps]") {
    TestGame<Wilds> game(R"("threats": [{"id": "doze"}, {"id": "peck"}],
                         "climbers": [{"at": "d2", "hand": ["two"], "deck": ["two"]}])");
    game.play({"activate two", "end", "refill-all"});
    const wilds::Move fall{.verb = wilds::Verb::fall, .seat = p1};
    CHECK(forecast(game.session().view(p1), {&fall, 1})[0] == wilds::Toll{});
}

TEST_CASE("the forecast is what ending the activation then does, in random games", "[helps]") {
    Random random(11);
    int blows = 0;
    for (int game = 0; game < 40; ++game) {
        wilds::State state = random_opening(play::content_of<Wilds>(library()), random);
        while (!state.is_over()) {
            const wilds::Move move = random_move(state, random);
            const wilds::State before = state;
            REQUIRE_FALSE(apply(state, move, nullptr));
            if (move.verb != wilds::Verb::end || state.turn != before.turn) continue;
            const wilds::Tolls said = forecast(view(before, {}));
            for (const Seat seat : before.survivors()) {
                wilds::Toll done = toll_between(before.climber(seat), state.climber(seat));
                if (done.defeated) {
                    // The forecast counts on past the defeat.
                    done.damage = std::max(done.damage, said[index(seat)].damage);
                    done.blight = std::max(done.blight, said[index(seat)].blight);
                }
                REQUIRE(said[index(seat)] == done);
                if (said[index(seat)] != wilds::Toll{}) ++blows;
            }
        }
    }
    CHECK(blows > 100);
}

}  // namespace gamenight::test
