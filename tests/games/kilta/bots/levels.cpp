#include <map>
#include <set>

#include "games/kilta/bots/fixture.hpp"
#include "games/kilta/bots/playout.hpp"
#include "games/kilta/rules/draft.hpp"
#include "sim/advice.hpp"
#include "support/catch.hpp"

namespace gamenight::test {
namespace {

using kilta::State;

/// Every `stride`th state of some games between these bots, and every one in which a question is pending.
std::vector<State> states_met(const std::vector<sim::Level>& seats, std::uint64_t games, int stride) {
    std::vector<State> states;
    int moves = 0;
    const auto keep = [&](const State& state, const sim::Advice<kilta::Move>& /*advice*/) {
        if (++moves % stride == 0 || state.question != kilta::Question::action) states.push_back(state);
    };
    for (std::uint64_t seed = 0; seed < games; ++seed)
        kilta::play_out(new_kilta({seats.size()}, seed), seats, {.on_move = keep});
    return states;
}

/// A few of the states for each question, so that the slow levels meet all of them.
std::vector<State> varied_states(int each) {
    std::map<kilta::Question, int> taken;
    std::vector<State> states;
    for (const State& state : states_met({sim::Level::random, sim::Level::random, sim::Level::random}, 20, 97)) {
        if (++taken[state.question] <= (state.question == kilta::Question::action ? 4 * each : each))
            states.push_back(state);
    }
    states.push_back(kilta_after(R"("players": [{"hand": ["winter-is-coming", "cookies", "spyglass", "bold-haggler"],
                                                 "stall": [["acorn"], ["acorn"], ["acorn"], ["acorn"]]}, {}])",
                                 R"("build winter-is-coming")"));
    ++taken[kilta::Question::extra_build];
    const auto add = [&](const State& state) {
        states.push_back(state);
        ++taken[state.question];
    };
    add(kilta_after(R"("players": [{"hand": ["fortune-teller"], "deck": ["junk"]}, {}])", R"("play fortune-teller")"));
    add(kilta_after(
        R"("players": [{"hand": ["junk", "junk", "cookies"]}, {}], "market": ["acorn"], "waiting": [{"card": "layaway", "owner": 1}])",
        R"("use layaway@waiting")"));
    add(kilta_after(R"("players": [{"hand": ["waggle-dance"]}, {}], "waiting": [{"card": "short-nap", "owner": 1}])"));
    // Only the random packs ask for players in mid-effect, for an option or for a step by hand.
    for (std::size_t at = 0; at < index(kilta::Question::manual); ++at) {
        const auto question = static_cast<kilta::Question>(at);
        CAPTURE(at);
        if (question != kilta::Question::option && question != kilta::Question::players)
            CHECK(taken.contains(question));
    }
    return states;
}

/// The same for moves that differ only in the order of cards, or in which of two twins they name.
std::multiset<std::string> essence_of(const State& state, const kilta::Move& move) {
    const auto said = [](const char* what, const auto& value) {
        return value ? what + std::to_string(static_cast<int>(*value)) : "";
    };
    std::multiset<std::string> parts{said("verb ", std::optional(move.verb)), said("slot ", move.slot),
                                     said("stack ", move.stack), said("number ", move.number)};
    for (const Seat seat : move.opponents) parts.insert(said("seat ", std::optional(seat)));
    for (const kilta::Pick& pick : move.cards) {
        const bool leads = move.verb == kilta::Verb::play && &pick == move.cards.begin();
        parts.insert(state.card(card_at(state, move, pick)).id + said(" in ", std::optional(pick.zone)) +
                     said(" as ", std::optional(pick.target.face)) + (leads ? " played" : ""));
    }
    return parts;
}

void check_reads_in_both_languages(const sim::Reason& reason) {
    const std::string english = explain(reason, in_english());
    const std::string finnish = explain(reason, built_in().words(Language::finnish));
    if (english == finnish || (english + finnish).find('\n') != std::string::npos) FAIL(english << " / " << finnish);
}

}  // namespace

TEST_CASE("Random reaches every legal move, and no other") {
    const auto [hand, moves] = GENERATE(table<std::string, std::string>({
        {R"("junk", "junk", "stock-clearance", "market-discovery", "stashing-vendor")", ""},
        {R"("nostalgic-item", "trendsetting", "bold-haggler", "junk")", ""},
        {R"("acorn", "nuisance", "blindfold", "reflection")", ""},
        {R"("swift-broker", "gift-voucher", "new-season", "rotten-food", "good-old-times")", ""},
        {R"("spyglass")", R"("play spyglass")"},
        {R"("blindfold", "junk")", R"("play blindfold p3 junk")"},
        {R"("trendsetting")", R"("discard")"},
    }));
    const State state = kilta_after(R"("market": ["essential-purchase", "cookies", null, "charm"], "bin": ["acorn"],
        "players": [{"hand": [)" + hand +
                                        R"(], "deck": ["junk", "charm", "acorn"], "discard": ["wily-fellow", "junk"],
                     "stall": [["acorn"], ["acorn"], ["acorn"]]},
                    {"discard": ["sabotage"], "stall": [["swift-broker"], ["junk", "stashing-vendor"]]},
                    {"discard": ["junk"], "stall": [["loyal-partner"]]}])",
                                    moves);
    std::set<std::multiset<std::string>> missing;
    for_each_move(state, [&](const kilta::Move& move) { return missing.insert(essence_of(state, move)).second; });
    const auto legal = missing;
    CAPTURE(hand, legal.size());
    REQUIRE(legal.size() > 1);

    const Seat seat = *to_move(state);
    const kilta::View seen = view(state, {seat});
    for (std::uint64_t seed = 0; seed < 50'000 && !missing.empty(); ++seed) {
        const kilta::Move move = kilta::Bot(sim::Level::random, Random(seed)).decide(seen, seat).move;
        if (check(state, move) || !legal.contains(essence_of(state, move))) FAIL(spell(state, move));
        missing.erase(essence_of(state, move));
    }
    CHECK(missing.empty());
}

TEST_CASE("The quick ways to list builds and purchases find just what trying every set of cards finds") {
    const std::string hand = GENERATE(R"("nostalgic-item", "junk", "charm", "stashing-vendor")",
                                      R"("seeing-doubles", "empty-chest", "cookies", "junk")",
                                      R"("accordion", "stashing-vendor", "junk", "junk")",
                                      R"("trendsetting", "stock-clearance", "loyal-partner", "junk")",
                                      R"("market-discovery", "cookies", "spyglass", "junk")");
    State state = kilta_after(R"("market": ["nostalgic-item", "cookies", null, "charm"], "bin": ["acorn"],
        "players": [{"hand": [)" +
                              hand + R"(], "discard": ["nostalgic-item", "wily-fellow", "junk"]}, {}])");
    const auto compare = [&](kilta::Verb verb, const std::vector<std::optional<kilta::Slot>>& slots) {
        std::set<std::multiset<std::string>> listed;
        for_each_move(state, verb,
                      [&](const kilta::Move& move) { return listed.insert(essence_of(state, move)).second; });
        std::set<std::multiset<std::string>> tried;
        constexpr std::size_t in_hand = 4;
        const std::size_t cards = in_hand + (verb == kilta::Verb::build ? state.mover().discard.size() : 0);
        for (unsigned chosen = 0; chosen < 1U << cards; ++chosen) {
            kilta::Move part{.verb = verb};
            for (std::size_t at = 0; at < cards; ++at) {
                if ((chosen >> at & 1U) == 0) continue;
                part.cards.push_back(pick_at(at < in_hand ? kilta::Zone::hand : kilta::Zone::discard, at % in_hand));
            }
            for (const auto slot : slots) {
                part.slot = slot;
                for_each_completion(state, {part}, [&](const kilta::Move& move) {
                    tried.insert(essence_of(state, move));
                    return true;
                });
            }
        }
        CAPTURE(hand, state.mover().next_stack());
        CHECK(listed == tried);
        return tried.size();
    };
    CHECK(compare(kilta::Verb::buy, {kilta::Slot{0}, kilta::Slot{1}, kilta::Slot{3}, kilta::bin_slot}) > 0);
    std::size_t builds = 0;
    for (; !state.mover().stall.full(); state.mover().stall.push_back({state.content->junk})) {
        builds += compare(kilta::Verb::build, {std::nullopt});
    }
    CHECK(builds > 0);
}

TEST_CASE("Whole games are legal, and every reason can be worded in both languages") {
    const auto seats =
        GENERATE(std::vector{sim::Level::random, sim::Level::random}, std::vector{sim::Level::normal, sim::Level::easy},
                 std::vector{sim::Level::normal, sim::Level::easy, sim::Level::random, sim::Level::normal});
    const auto word = [](const State& /*state*/, const sim::Advice<kilta::Move>& advice) {
        check_reads_in_both_languages(advice.reason);
    };
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
        // A refused move throws.
        CHECK(kilta::play_out(new_kilta({seats.size()}, seed), seats, {.on_move = word}).winner);
    }
}

TEST_CASE("The benchmark's random games of Kilta run to their end") {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        const kilta::Playout playout = kilta::play_out_randomly(new_kilta({2 + seed % 3}, seed));
        CHECK(playout.winner);
        CHECK(playout.moves > playout.turns);
    }
}

TEST_CASE("Every level answers every question legally, and without peeking") {
    const sim::Level level = GENERATE(sim::Level::random, sim::Level::easy, sim::Level::normal, sim::Level::hard);
    Random random(1);
    int redealt = 0;
    for (const State& state : varied_states(level == sim::Level::hard ? 1 : 10)) {
        const sim::Advice<kilta::Move> advice = advice_for(state, level);
        REQUIRE_FALSE(check(state, advice.move));
        check_reads_in_both_languages(advice.reason);

        const State other = deal(view(state, {to_move(state)}), random);
        REQUIRE(other.chance != state.chance);
        redealt += other.market_deck != state.market_deck ? 1 : 0;
        CHECK(advice_for(other, level).move == advice.move);
    }
    CHECK(redealt > 5);
}

TEST_CASE("Positions that differ only in hidden cards and the seed give the same hint") {
    const auto position = [](const std::string& seed, const std::string& deck, const std::string& hidden) {
        return kilta_after(R"("seed": )" + seed + R"(, "market": ["cookies", "acorn", "whirligig"], "players": [
            {"hand": ["swift-broker", "dirty-exchange", "charm", "junk", "junk"], "stall": [["wily-fellow"]], "deck": [)" +
                           deck + "]}, " + hidden);
    };
    const State rich = position("1", R"("nuisance", "spyglass", "sabotage", "junk", "junk", "junk")",
                                R"({"hand": ["cookies"], "deck": ["junk"]}], "market_deck": ["new-season", "gamble"])");
    const State poor = position("2", R"("junk", "junk", "junk", "sabotage", "spyglass", "nuisance")",
                                R"({"hand": ["junk"], "deck": ["new-season"]}], "market_deck": ["gamble", "cookies"])");
    for (const auto& [word, level] : sim::levels) {
        for (const std::uint64_t seed : {1U, 2U}) CHECK(hint_for(rich, level, seed) == hint_for(poor, level, seed));
    }
}

TEST_CASE("Normal and hard find a win that needs a technique") {
    const sim::Level level = GENERATE(sim::Level::normal, sim::Level::hard);
    const std::string players = R"("players": [{"hand": ["gift-voucher", "spyglass", "junk"], "deck": ["junk", "junk"],
        "stall": [["acorn"], ["acorn"], ["acorn"], ["acorn"], ["acorn"], ["acorn"], ["acorn"]]}, {}])";
    const std::string position = players + R"(, "market": ["charm", "cookies", null, null, "spyglass"])";
    CHECK(hint_for(kilta_after(position), level) == "play gift-voucher 4");
    CHECK(hint_for(kilta_after(position, R"("play gift-voucher 4")"), level) == "build spyglass spyglass");
}

TEST_CASE("A bot plays at most 30 techniques a turn") {
    State state = kilta_after(R"("players": [{"hand": ["gift-voucher"]}, {}], "market": ["gift-voucher"])");
    kilta::Bot bot(sim::Level::random, Random(1));
    const auto techniques_among = [&](int decisions) {
        int played = 0;
        while (decisions-- > 0)
            played += bot.decide(view(state, {Seat{}}), Seat{}).move.verb == kilta::Verb::play ? 1 : 0;
        return played;
    };
    CHECK(techniques_among(300) == 30);
    state.turn += 2;
    CHECK(techniques_among(300) == 30);
}

}  // namespace gamenight::test
