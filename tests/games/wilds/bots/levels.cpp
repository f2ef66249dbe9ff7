// What each level of Wilds bot does.
#include <algorithm>
#include <set>

#include "games/wilds/bots/fixture.hpp"
#include "support/catch.hpp"

namespace gamenight::test {
namespace {

using wilds::Verb;

constexpr Seat first_climber{0};
constexpr Seat second_climber{1};

/// The enraged Shrug does 4 damage and 2 blight wherever the first climber goes, and two mends do not save them.
const std::string doomed_without_help = R"(
    "threats": [{"id": "shrug", "enraged": true}, {"id": "roar"}, {"id": "sweep"}],
    "crystals": {"h12": 5, "m10": 3},
    "climbers": [{"character": "ilmari", "class": "stonebreaker", "at": "g1", "damage": 2, "blight": 4,
                  "hand": ["cleave"], "deck": ["chip", "chip", "heave", "heave", "shatter"]},
                 {"character": "aino", "class": "warden", "at": "h1",
                  "hand": ["shelter", "stride"], "deck": ["belay", "belay", "anchor", "haul", "rally"]}])";

std::string lone_climber(const std::string& threat, const std::string& crystals, const std::string& climber) {
    return R"("threats": [)" + threat + R"(, {"id": "roar"}], "crystals": {)" + crystals +
           R"(}, "climbers": [{"character": "kauko", "class": "stonebreaker", )" + climber + "}]";
}

bool has_verb(const std::vector<wilds::Move>& moves, Verb verb) {
    return std::ranges::count(moves, verb, &wilds::Move::verb) > 0;
}

TEST_CASE("Wilds random reaches every legal move, of every seat") {
    const std::string position = R"(
        "threats": [{"id": "shudder"}], "crystals": {"j8": 4, "h12": 5}, "mushrooms": {"j8": "cep"},
        "climbers": [{"character": "tuuli", "class": "pathfinder", "at": "j8", "damage": 1, "focused": true,
                      "hand": ["stride", "updraft", "chalk"], "deck": ["scramble", "soothe"], "mushrooms": ["puffball"]},
                     {"character": "ilmari", "class": "warden", "at": "k10", "hand": ["haul"], "deck": ["belay"],
                      "discard": ["rally"], "mushrooms": ["morel"]}])";
    const std::vector<wilds::State> states{
        new_game(wilds_content(), party_of(2, 1), 1),
        otso_after(position),
        otso_after(position, R"("activate stride")"),
        otso_after(position, R"("activate stride", "let-go")"),
        otso_after(position, R"("activate chalk", "end")"),
        otso_after(position + R"(, "active": 2)", R"("activate haul")"),
    };
    std::set<Verb> verbs;
    wilds::Bot bot(sim::Level::random, Random(1));
    for (const wilds::State& state : states) {
        std::vector<wilds::Move> unreached;
        for_each_move(state, [&](const wilds::Move& move) {
            unreached.push_back(move);
            verbs.insert(move.verb);
            return true;
        });
        const wilds::View seen = view(state, {});
        const Seat mover = *to_move(state);
        int illegal = 0;
        const auto reach = [&](const wilds::Move& move) {
            illegal += check(state, move) ? 1 : 0;
            std::erase(unreached, move);
        };
        for (int tries = 0; tries < 100'000 && !unreached.empty(); ++tries) {
            reach(bot.decide(seen, mover).move);
            if (const auto advice = bot.interject(seen, seat_after(mover, 1, 2))) reach(advice->move);
        }
        CHECK(illegal == 0);
        for (const wilds::Move& move : unreached) FAIL_CHECK("never played: " << spell(state, move));
    }
    CHECK(verbs.size() == index(Verb::throw_mushroom) + 1);
}

TEST_CASE("Wilds easy wins some climbs on hard, and fewer than normal") {
    const auto wins_of = [](sim::Level level) {
        int won = 0;
        for (std::uint64_t seed = 0; seed < 16; ++seed)
            won +=
                wilds::play_climb(wilds_content(), party_of(2, seed, wilds::Difficulty::hard), level, seed).outcome ==
                        wilds::Climb::Outcome::won
                    ? 1
                    : 0;
        return won;
    };
    const int by_easy = wins_of(sim::Level::easy);
    CHECK(by_easy > 0);
    CHECK(by_easy < wins_of(sim::Level::normal));
}

TEST_CASE("No Wilds bot strikes itself to defeat, and each says when it sees no way out") {
    const sim::Level level = GENERATE(sim::Level::easy, sim::Level::normal, sim::Level::hard);
    const auto [threat, has_hope] =
        GENERATE(std::pair{R"({"id": "shudder"})", true}, std::pair{R"({"id": "shrug", "enraged": true})", false});
    wilds::State state = otso_after(
        lone_climber(threat, R"("d3": 3, "d9": 6)",
                     R"("at": "d9", "blight": 9, "hand": ["chip"], "deck": ["chip", "heave", "heave", "shatter"])"),
        R"("activate chip")");
    wilds::Bot bot(level, Random(1));
    CHECK((decision_in(state, bot).reason.phrase == "wilds.why.no-hope") == !has_hope);
    play_turn(state, bot);
    CHECK(state.crystals[state.crystal_at(*wilds::read_space("d9")).value()].value == 6);
    CHECK(state.is_over() == !has_hope);
}

TEST_CASE("Wilds normal plans a whole turn") {
    const std::string deck = R"(, "deck": ["chip", "chip", "heave", "heave", "rummage", "keen-eye"])";
    wilds::Bot bot(sim::Level::normal, Random(1));

    SECTION("it puts a mushroom, a skill and its points together for a win") {
        wilds::State state =
            otso_after(lone_climber(R"({"id": "shudder"})", R"("d9": 5)",
                                    R"("at": "h9", "hand": ["chip", "heave"], "mushrooms": ["puffball"])" + deck));
        play_turn(state, bot);
        CHECK(state.phase == wilds::Phase::won);
    }
    SECTION("it leaves a crystal to dodge a deadly blow") {
        wilds::State state = otso_after(lone_climber(R"({"id": "heavy-paw", "enraged": true})", R"("j8": 6, "h12": 5)",
                                                     R"("at": "j8", "blight": 3, "hand": ["keen-eye"])" + deck));
        play_turn(state, bot);
        CHECK(!state.is_over());
    }
    SECTION("it rests before its grip runs out") {
        wilds::State state = otso_after(lone_climber(
            R"({"id": "shudder"})", R"("h12": 5, "m10": 3, "d9": 6)",
            R"("at": "f7", "hand": ["shatter"], "deck": ["chip"], "discard": ["chip", "heave", "heave", "dig-in"])"));
        CHECK(has_verb(play_turn(state, bot), Verb::rest));
    }
}

TEST_CASE("Wilds normal wins most easy climbs") {
    int won = 0;
    for (std::uint64_t seed = 0; seed < 5; ++seed) {
        const wilds::Climb climb =
            wilds::play_climb(wilds_content(), party_of(1, seed, wilds::Difficulty::easy), sim::Level::normal, seed);
        won += climb.outcome == wilds::Climb::Outcome::won ? 1 : 0;
    }
    CHECK(won >= 4);
}

TEST_CASE("Wilds hard saves another climber on their turn, and normal does not") {
    const sim::Level level = GENERATE(sim::Level::normal, sim::Level::hard);
    wilds::State state = otso_after(doomed_without_help);
    wilds::Bot mover(level, Random(1));
    wilds::Bot partner(level, Random(2));
    const std::vector<wilds::Move> moves = play_turn(state, mover, &partner);
    CHECK((std::ranges::count(moves, second_climber, &wilds::Move::seat) > 0) == (level == sim::Level::hard));
    CHECK(state.climber(first_climber).defeated == (level == sim::Level::normal));
}

TEST_CASE("Wilds hard saves a climber who has no bot's plan, before they can end the activation") {
    const wilds::State state = otso_after(doomed_without_help, R"("activate cleave", "climb g2", "climb g3",
                                                                  "climb g2", "climb g1")");
    const auto help = wilds::Bot(sim::Level::hard, Random(1)).interject(view(state, {}), second_climber);
    REQUIRE(help);
    CHECK(spell(state, help->move) == "p2 skill shelter p1");
}

TEST_CASE("Wilds hard plays on when the help that it counted on does not come") {
    wilds::State state = otso_after(doomed_without_help);
    wilds::Bot mover(sim::Level::hard, Random(1));
    const std::vector<wilds::Move> moves = play_turn(state, mover);
    CHECK(std::ranges::count(moves, second_climber, &wilds::Move::seat) == 0);
}

TEST_CASE("A Wilds bot drops its plan when somebody else changes the table") {
    const sim::Level level = GENERATE(sim::Level::normal, sim::Level::hard);
    wilds::State state = otso_after(R"(
        "threats": [{"id": "shudder"}], "crystals": {"j8": 1},
        "climbers": [{"character": "kauko", "class": "herbalist", "at": "j7", "hand": ["keen-eye"], "deck": ["splint"]},
                     {"character": "ilmari", "class": "warden", "at": "j6", "hand": ["haul"], "deck": ["belay"]}])");
    wilds::Bot bot(level, Random(1));
    REQUIRE(!apply(state, decision_in(state, bot).move, nullptr));
    REQUIRE(!apply(state, *read_move(state, "p2 skill haul p1"), nullptr));
    play_turn(state, bot);
    CHECK(state.phase == wilds::Phase::won);
}

}  // namespace

TEST_CASE("bots end their turns with a deck whose cards pay for each other for ever", "[wilds][bots]") {
    const play::ContentLibrary looping = library_with({test_file("faults/loop-pack.json")});
    play::Session game = wilds::game_module().start(
        looping.content(Wilds::id), {{"giant", std::string("otso")}, {"climbers", Strings{"aino:looper"}}}, 1,
        english());
    const auto bot = game.module().make_bot(GENERATE(sim::Level::easy, sim::Level::normal), Random(1));
    for (int moves = 0; moves < 300 && !game.is_over() && game.turn() < 3; ++moves)
        REQUIRE_FALSE(game.play(bot->think(*game.observe(game.to_move()), *game.to_move(), {})->move));
    CHECK((game.is_over() || game.turn() == 3));
}

}  // namespace gamenight::test
