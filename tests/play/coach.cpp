// Hints and the review.
#include <fmt/format.h>

#include <regex>

#include "games/kilta/bots/bot.hpp"
#include "games/kilta/bots/levels.hpp"
#include "games/kilta/bots/progress.hpp"
#include "games/kilta/rules/market.hpp"
#include "games/wilds/bots/bot.hpp"
#include "games/wilds/bots/rehearsed_turn.hpp"
#include "play/match.hpp"
#include "play/review.hpp"
#include "support/support.hpp"

namespace gamenight::test {
namespace {

template <Game G>
TypedSession<G> coached_game(const std::string& document) {
    return TypedSession<G>(play::open_document(json(document), library(), english()).session);
}

template <Game G>
TypedSession<G> dealt_for_two(int seed) {
    play::Options options;
    options[play::players_option] = std::size_t{2};

    const play::SharedContent& content = library().content(G::id);
    return TypedSession<G>(content->game->start(content, options, static_cast<std::uint64_t>(seed), english()));
}

sim::Counsel hint_for(const play::Session& game) {
    const Seat seat = game.to_move().value();
    return game.module().coach(*game.observe(seat), seat, bots_among(game.seats()), game.names(english()), english());
}

play::Review review_of(const play::Session& game) {
    std::atomic<std::size_t> progress = 0;
    return play::review_of(game, english(), progress);
}

/// The number in the pattern's one group, if the text has it.
std::optional<int> number_in(const std::string& text, const std::string& pattern) {
    std::smatch found;
    return std::regex_search(text, found, std::regex(pattern)) ? std::optional(std::stoi(found[1])) : std::nullopt;
}

int crystal_worth(const wilds::State& state) {
    int worth = 0;
    for (const wilds::Crystal& crystal : state.crystals) worth += crystal.value;
    return worth;
}

/// Of the mover's cards outside the stall, junk apart.
int animal_worth(const kilta::State& state, std::optional<kilta::SetId> set = {}) {
    std::vector<kilta::CardId> cards(state.mover().discard.begin(), state.mover().discard.end());
    for (const auto& card : state.mover().hand) cards.push_back(card.id);
    for (const auto& card : state.mover().deck) cards.push_back(card.id);
    int worth = 0;
    for (const kilta::CardId card : cards)
        worth += !state.is_junk(card) && (!set || state.card(card).set == *set) ? state.card(card).value : 0;
    return worth;
}

TEST_CASE("a Kilta hint plans the whole turn, and gives its reason in the table's numbers", "[coach]") {
    const auto game = coached_game<Kilta>(R"({"position": {"game": "kilta", "players": [
        {"hand": ["flashy-show", "junk", "nostalgic-item", "nostalgic-item"], "deck": ["junk"],
         "stall": [["swift-broker"], ["cookies"], ["shattered-relic"], ["spyglass"], ["flashy-show"], ["cookies"], ["cookies"]]},
        {}]}})");
    const sim::Counsel hint = hint_for(game);
    CHECK(hint.plan.english == "Play Flashy Show → Build stack 8 with Nostalgic Item ×2.");
    CHECK(hint.reason.english.starts_with("Flashy Show makes your 3 + 3 add up to 8, which is your next stack."));
}

TEST_CASE("each number in a Kilta hint is the rules' own", "[coach]") {
    // On the first seed, Gift Voucher and Trendsetting can fetch each other for ever.
    auto game = dealt_for_two<Kilta>(1);
    std::set<std::string> checked;
    for (int seed = 1; seed <= 2; game = game.is_over() ? dealt_for_two<Kilta>(++seed) : game) {
        REQUIRE(game.now() < 300);
        const sim::Counsel hint = hint_for(game);
        const std::string text = explain(hint, english());
        const kilta::State& state = game.state();
        const kilta::Move move = read_move(state, hint.move).value();
        INFO(text);
        const auto check = [&](const std::string& pattern, int truth) {
            const std::optional<int> said = number_in(text, pattern);
            if (!said) return;
            CHECK(*said == truth);
            checked.insert(pattern);
        };
        for (const char* next :
             {R"(stack (\d+))", R"((\d+), which is your next)", R"(of the (\d+) (?:that|for))", R"(stack needs (\d+))"})
            check(next, state.mover().next_stack());
        check(R"(of the (\d+) cards in your deck)", static_cast<int>(state.mover().deck.size()));
        if (text.find("Why not build") != std::string::npos) {
            kilta::State built = state;
            REQUIRE_FALSE(apply(built, kilta::ai::easy_move(view(state, game.viewer(state.active))), nullptr));
            built.active = state.active;
            check(R"(build with add up to (\d+))", animal_worth(built));
        }
        if (move.verb == kilta::Verb::buy && move.number.value_or(0) == 0) {
            const kilta::CardDefinition& bought = state.card(card_in(state, *move.slot));
            check(R"(for (\d+), with)", price(state, *move.slot));
            check(R"(from a total of (\d+))", animal_worth(state, bought.set));
            check(R"(a total of \d+ to (\d+))", animal_worth(state, bought.set) + bought.value);
        }
        REQUIRE_FALSE(game.play(move));
    }
    CHECK(checked.size() >= 7);
}

TEST_CASE("a Wilds hint's strikes and harm are what following it comes to", "[coach]") {
    auto game = coached_game<Wilds>(R"({"position": {"game": "wilds", "giant": "otso", "threats": [{"id": "heavy-paw"}],
        "crystals": {"d3": 3, "l6": 5},
        "climbers": [{"character": "aino", "class": "stonebreaker", "at": "d3", "hand": ["heave"], "deck": ["chip", "chip", "chip", "chip"]}]}})");
    const std::string text = explain(hint_for(game), english());
    INFO(text);
    const int before = crystal_worth(game.state());
    for (const int turn = game.state().turn; game.state().turn == turn;)
        REQUIRE_FALSE(game.play(hint_for(game).move, english()));
    CHECK(number_in(text, R"(That takes (\d+) off)") == before - crystal_worth(game.state()));
    CHECK(number_in(text, R"(The price: .*?(\d+) damage)").value_or(0) == game.state().climbers[0].damage);
}

TEST_CASE("each number in a Wilds hint is what its plan comes to, through whole climbs", "[coach]") {
    const auto climb = [](std::uint64_t seed) {
        play::Options options{{"giant", std::string("otso")}};
        options[play::players_option] = std::size_t{1};
        const play::SharedContent& content = library().content(Wilds::id);
        return TypedSession<Wilds>(content->game->start(content, options, seed, english()));
    };
    auto game = climb(1);
    std::set<std::string> checked;
    for (std::uint64_t seed = 1; seed <= 3; game = game.is_over() ? climb(++seed) : game) {
        const sim::Counsel hint = hint_for(game);
        const std::string text = hint.reason.english.substr(0, hint.reason.english.find('\n'));
        INFO(explain(hint, english()));
        wilds::State state = game.state();
        wilds::Events events;
        Strings plan{hint.move};
        for (const sim::Counsel& later : hint.later) plan.push_back(later.move);
        const bool is_whole_turn = state.phase == wilds::Phase::activating && plan.back() == "end";
        if (!is_whole_turn) plan.resize(1);
        for (const std::string& move : plan) REQUIRE_FALSE(game.play(move, english()));
        // A hopeless turn is told as such, with no figures.
        if (!is_whole_turn || text == english()("wilds.why.no-hope")) continue;

        const int before = crystal_worth(state);
        for (const std::string& move : plan) apply_legal(state, read_move(state, move).value(), &events);
        if (state.climber(p1).falling) apply_legal(state, {.verb = wilds::Verb::fall, .seat = p1}, &events);
        const auto check = [&](const std::string& pattern, int truth) {
            CHECK(number_in(text, pattern).value_or(0) == truth);
            if (truth > 0) checked.insert(pattern);
        };
        const auto suffered = [&](wilds::Effect harm) {
            int total = 0;
            for (const wilds::Event& event : events) {
                if (const auto* each = std::get_if<wilds::Affected>(&event); each != nullptr && each->effect == harm)
                    total += each->n;
            }
            return total;
        };
        check(R"(takes (\d+) off)", before - crystal_worth(state));
        check(R"((\d+) damage)", suffered(wilds::Effect::damage));
        check(R"((\d+) blight)", suffered(wilds::Effect::blight));
        check(R"((\d+) grip)", suffered(wilds::Effect::lose_grip));
        check(R"((\d+) injur)", static_cast<int>(std::ranges::count_if(events, [](const wilds::Event& each) {
                  return std::holds_alternative<wilds::Injured>(each);
              })));
        if (const auto at = state.climber(p1).at) {
            const auto steps_to = [&](const wilds::Crystal& each) { return distance(*at, each.at); };
            check(R"((\d+) steps? away)", steps_to(std::ranges::min(state.crystals, {}, steps_to)));
        }
    }
    CHECK(checked.size() >= 5);
}

TEST_CASE("each number in a Wilds why-not is the difference between the two tables", "[coach]") {
    const wilds::RehearsedTurn plan{
        .end =
            coached_game<Wilds>(
                R"({"position": {"game": "wilds", "giant": "otso", "threats": [{"id": "roar"}], "crystals": {"d3": 3},
        "climbers": [{"character": "aino", "class": "stonebreaker", "at": "d2", "deck": ["chip", "chip", "chip"]}]}})")
                .state()};
    const auto said_of = [&](const auto& change) {
        wilds::RehearsedTurn other = plan;
        change(other.end, other.end.climber(p1));
        return other.against(plan, english());
    };
    CHECK(said_of([](auto& table, auto&) { table.crystals[0].value = 5; }) == "It would take 2 less off the crystals.");
    CHECK(said_of([](auto&, auto& climber) { climber.damage = 4; }) == "It would leave 4 more damage.");
    CHECK(said_of([](auto&, auto& climber) { climber.deck.clear(); }) == "It would leave 3 less in cards and grip.");
    CHECK(said_of([](auto&, auto& climber) { climber.at = wilds::space_at(5, 0); }) ==
          "It would end 3 steps further from a crystal.");
    CHECK(said_of([](auto& table, auto& climber) {
              table.crystals[0].value = 2;
              climber.blight = 3;
          }) == "It would take 1 more off the crystals, but leave 3 more blight.");
}

TEST_CASE("a hint is the same whatever the hidden cards are", "[coach]") {
    const auto hint_with = [](std::string_view hand, std::string_view deck) {
        return explain(hint_for(coached_game<Kilta>(fmt::format(
                           R"({{"position": {{"game": "kilta", "market": ["cookies", "acorn"], "players": [
                               {{"hand": ["junk", "junk", "swift-broker", "junk"]}}, {{"hand": [{}], "deck": [{}]}}]}}}})",
                           hand, deck))),
                       english());
    };
    CHECK(hint_with(R"("junk")", R"("loyal-partner")") == hint_with(R"("loyal-partner")", R"("junk")"));
}

TEST_CASE("the review finds a planted blunder in Kilta, and nothing in the coach's own play", "[coach]") {
    auto game = dealt_for_two<Kilta>(3);
    const int stack = GENERATE(4, kilta::stacks_to_win);
    std::optional<std::size_t> planted;

    while (!game.is_over()) {
        std::string move = hint_for(game).move;
        if (!planted && move.starts_with("build") && game.state().mover().next_stack() == stack) {
            move = "discard";
            for (const auto& card : game.state().mover().hand) move += ' ' + game.state().card(card.id).id;
            planted = game.now();
        }
        REQUIRE_FALSE(game.play(move, english()));
    }
    std::vector<std::size_t> found;
    for (const auto& decisions : review_of(game)) {
        for (const play::ReviewedDecision& each : decisions) {
            found.push_back(each.entry);
            CHECK(each.slip.better.move.starts_with("build"));
        }
    }
    CHECK(found == std::vector{planted.value()});
}

TEST_CASE("a hint counts a chameleon as what it would copy", "[coach]") {
    const auto game = coached_game<Kilta>(R"({"position": {"game": "kilta", "bin": ["bold-haggler"], "players": [
        {"hand": ["good-old-times", "junk"], "stall": [["swift-broker"], ["cookies"]]}, {}]}})");
    CHECK(kilta::ai::Progress::as_used(game.state(), 0).now() == 1);
}

TEST_CASE("a hint counts on no move by a bot", "[coach]") {
    auto game = coached_game<Wilds>(
        R"({"position": {"game": "wilds", "giant": "otso", "threats": [{"id": "roar"}], "crystals": {"d3": 2}, "climbers": [
        {"character": "aino", "class": "pathfinder", "at": "m1", "deck": ["grit", "grit"]},
        {"character": "kullervo", "class": "stonebreaker", "at": "d3", "hand": ["chip"], "deck": ["grit", "grit"]}]}})");
    CHECK(hint_for(game).plan.english.find("Kullervo: Play Chip") != std::string::npos);
    game.seat_config(p2).bot = sim::Level::normal;
    CHECK(hint_for(game).plan.english.find("Kullervo") == std::string::npos);
}

TEST_CASE("the review leaves out what a bot did in a person's seat", "[coach]") {
    play::Match match(
        coached_game<Wilds>(
            R"({"position": {"game": "wilds", "giant": "otso", "threats": [{"id": "heavy-paw"}], "crystals": {"d3": 2},
        "climbers": [{"character": "aino", "class": "stonebreaker", "at": "d3", "hand": ["heave"], "deck": ["chip", "chip", "chip", "chip"]}]}})"),
        1);
    const bool is_bots = GENERATE(true, false);
    if (is_bots) match.set_seat(p1, {.bot = sim::Level::easy});
    REQUIRE_FALSE(match.submit(play::Sender::script(), Strings{"activate heave", "end"}, match.serial()));
    match.set_seat(p1, is_bots ? play::SeatConfig{} : play::SeatConfig{.bot = sim::Level::easy});
    CHECK(review_of(match.game())[0].size() == (is_bots ? 0 : 1));
}

TEST_CASE("the review finds a climb that could have been won", "[coach]") {
    const auto game =
        coached_game<Wilds>(R"({"position": {"game": "wilds", "giant": "otso", "threats": [{"id": "heavy-paw"}],
        "crystals": {"d3": 2},
        "climbers": [{"character": "aino", "class": "stonebreaker", "at": "d3", "hand": ["heave"], "deck": ["chip", "chip", "chip", "chip"]}]},
        "moves": ["activate heave", "end"]})");
    const play::Review review = review_of(game);
    REQUIRE(review[0].size() == 1);
    CHECK(review[0][0].slip.price.english == "The climb could have been won on this turn.");
    CHECK(review[0][0].slip.better.plan.english.find("Strike") != std::string::npos);
}

}  // namespace
}  // namespace gamenight::test
