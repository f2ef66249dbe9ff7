// What holds for every level of Wilds bot, and for the climbs that they play.
#include "games/wilds/bots/appraisal.hpp"
#include "games/wilds/bots/fixture.hpp"
#include "sim/advice.hpp"
#include "support/catch.hpp"

namespace gamenight::test {
namespace {

void check_wording(const sim::Reason& reason) {
    const std::string english = explain(reason, wilds_library().words(Language::english));
    const std::string finnish = explain(reason, wilds_library().words(Language::finnish));
    CHECK(!english.empty());
    CHECK(english != finnish);
}

/// The same table with other orders of the decks and the face-down threats, other mushrooms and other generators.
wilds::State with_other_secrets(wilds::State state, Random& random) {
    for (wilds::Climber& climber : state.climbers) random.shuffle(climber.deck);
    random.shuffle(state.injury_deck);
    if (state.threats.size() > 2) std::swap(state.threats[1].id, state.threats.back().id);
    for (wilds::Site& site : state.sites) site.mushroom = random.pick(state.content->mushrooms.ids());
    state.chance = wilds::Chance::from_seed(random.next_seed());
    return state;
}

/// The content with one more giant: Otso, changed.
std::pair<wilds::Content, wilds::GiantId> content_with_giant(auto change) {
    wilds::Content content = wilds_content();
    wilds::Giant giant = content.giants[*content.giants.find("otso")];
    change(giant);
    const wilds::GiantId id = content.giants.add(std::move(giant));
    return {std::move(content), id};
}

void give_one_threat(wilds::Giant& giant, const wilds::Steps& steps) {
    giant.threats = {};
    giant.threats.add({{"stare", {"Stare", "Tuijotus"}}, {.steps = steps}, {.steps = steps}});
}

TEST_CASE("Every move of a Wilds bot is legal, and its reason can be worded in both languages") {
    const auto [level, climbs] = GENERATE(
        table<sim::Level, std::uint64_t>({{sim::Level::random, 20}, {sim::Level::easy, 8}, {sim::Level::normal, 4}}));
    const auto examine = [](const wilds::State& state, const sim::Advice<wilds::Move>& advice, const auto&) {
        CHECK(!check(state, advice.move));
        check_wording(advice.reason);
    };
    for (std::uint64_t seed = 0; seed < climbs; ++seed) {
        const wilds::Setup setup = party_of(1 + seed % 4, seed, wilds::Difficulty::expert);
        const wilds::Climb climb = wilds::play_climb(wilds_content(), setup, level, seed, {.on_move = examine});
        REQUIRE(climb.outcome != wilds::Climb::Outcome::unfinished);
        if (climb.outcome == wilds::Climb::Outcome::lost) check_wording(climb.cause);
    }
}

TEST_CASE("Three hard Wilds bots finish a short climb with legal moves and worded reasons") {
    const auto [content, giant] = content_with_giant([](wilds::Giant& otso) {
        std::erase_if(otso.crystals, [](const wilds::Crystal& crystal) { return crystal.at.row > 4; });
    });
    wilds::Setup setup = party_of(3, 1);
    setup.giant = giant;
    const auto examine = [](const auto&, const sim::Advice<wilds::Move>& advice, const auto&) {
        check_wording(advice.reason);
    };
    CHECK(wilds::play_climb(content, setup, sim::Level::hard, 1, {.on_move = examine}).outcome ==
          wilds::Climb::Outcome::won);
}

TEST_CASE("Wilds bots do not peek") {
    const auto [level, stride] = GENERATE(table<sim::Level, std::size_t>(
        {{sim::Level::random, 1}, {sim::Level::easy, 3}, {sim::Level::normal, 5}, {sim::Level::hard, 23}}));
    static const std::vector<wilds::State> states = states_of_climb(2, sim::Level::normal, 7);
    Random random(1);
    for (std::size_t at = 2; at < states.size(); at += stride) {
        const wilds::State twin = with_other_secrets(states[at], random);
        REQUIRE(static_cast<const wilds::Table&>(twin) != states[at]);
        wilds::Bot bot(level, Random(at));
        wilds::Bot twins_bot(level, Random(at));
        CHECK(decision_in(states[at], bot).move == decision_in(twin, twins_bot).move);
    }
}

TEST_CASE("Wilds normal and hard deal the hidden cards from their own generators") {
    const sim::Level level = GENERATE(sim::Level::normal, sim::Level::hard);
    const wilds::View seen = view(otso_after(R"("threats": [{"id": "shudder"}], "crystals": {"j8": 1},
        "climbers": [{"character": "kauko", "class": "herbalist", "at": "j7", "hand": ["splint"], "deck": ["splint"]}])"),
                                  {});
    wilds::ai::Atlas atlas(seen);
    Random random(1);
    wilds::ai::Planner(level).decide(seen, Seat{}, atlas, random);
    CHECK(random != Random(1));
}

TEST_CASE("What a giant does after every threat is a danger only to those whom it would hit") {
    using wilds::ai::Foresight;
    const auto [content, giant] = content_with_giant([](wilds::Giant& otso) {
        otso.triggers[index(wilds::Trigger::after_threat)] = {{.effect = wilds::Effect::blight,
                                                               .n = 3,
                                                               .who = wilds::Who::active,
                                                               .condition = wilds::Condition::off_ledge}};
    });
    wilds::State state = new_game(content, {giant, party_of(1, 1).climbers}, 1);
    state.climbers[0].blight = 5;
    const auto worth_at = [](wilds::State table, std::string_view space) {
        table.climbers[0].at = wilds::read_space(space);
        wilds::ai::Atlas atlas(table);
        wilds::ai::Workload workload(table, atlas);
        return wilds::ai::Appraisal(table, workload, Foresight::next_threats).worth(table);
    };
    wilds::State harmless = state;
    harmless.content = &wilds_content();
    harmless.giant_id = *wilds_content().giants.find("otso");
    const auto danger_at = [&](std::string_view space) { return worth_at(harmless, space) - worth_at(state, space); };
    CHECK(danger_at("g1") == 0);
    CHECK(danger_at("g2") > 0);
}

TEST_CASE("A seed gives the same Wilds climb") {
    const sim::Level level = GENERATE(sim::Level::random, sim::Level::normal);
    const std::vector<wilds::State> states = states_of_climb(1, level, 3);
    CHECK(states == states_of_climb(1, level, 3));
    CHECK(states != states_of_climb(1, level, 4));
}

TEST_CASE("A lost climb names what defeated the climber") {
    const auto [content, giant] = content_with_giant([](wilds::Giant& otso) {
        give_one_threat(otso, {{.effect = wilds::Effect::blight, .n = 10, .who = wilds::Who::all}});
    });
    const wilds::Climb climb = wilds::play_climb(content, {giant, party_of(2, 1).climbers}, sim::Level::easy, 1);
    CHECK(climb.outcome == wilds::Climb::Outcome::lost);
    CHECK(climb.turns == 1);
    CHECK(explain(climb.cause, wilds_library().words(Language::english)) == "Threat: Stare");
}

TEST_CASE("A climb that nothing can end is unfinished") {
    const auto [content, giant] = content_with_giant([](wilds::Giant& otso) {
        give_one_threat(otso, {});
        otso.crystals = {{.at = *wilds::read_space("a12"), .value = 1}};  // in thin air
    });
    const wilds::Climb climb = wilds::play_climb(content, {giant, party_of(1, 1).climbers}, sim::Level::easy, 1);
    CHECK(climb.outcome == wilds::Climb::Outcome::unfinished);
    CHECK(climb.turns == wilds::max_climb_turns);
}

TEST_CASE("The benchmark's random climbs run to their end") {
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        const wilds::Climb climb = wilds::play_random_climb(wilds_content(), party_of(1 + seed % 4, seed), seed);
        CHECK(climb.outcome != wilds::Climb::Outcome::unfinished);
        CHECK(climb.moves > climb.turns);
    }
}

}  // namespace
}  // namespace gamenight::test
