// The card language, block by block, and the cards of the Northern Fair.
#include <fmt/format.h>

#include "games/kilta/bots/set_study.hpp"
#include "games/kilta/rules/knowledge.hpp"
#include "games/kilta/rules/market.hpp"
#include "games/kilta/rules/redeal.hpp"
#include "games/kilta/text/rules_text.hpp"
#include "games/kilta/text/wording.hpp"
#include "support/catch.hpp"
#include "support/complaints.hpp"
#include "support/support.hpp"

namespace gamenight::test {
namespace {

/// The content with a card `x` of value 2 that has these members, in a set with two counters.
play::ContentLibrary with_card(const std::string& members) {
    return library().with_given_pack({"x.json", json(R"({"format": 1, "game": "kilta",
        "sets": [{"id": "owls", "name": "Owls", "colour": "#445566",
                  "counters": [{"id": "coins", "name": "Coins", "max": 5, "money": true},
                               {"id": "moon", "name": "Moon", "shared": true, "wraps": true, "labels": ["New", "Full"]}]}],
        "cards": [{"id": "x", "name": "X", "set": "owls", "value": 2, )" +
                                                     members + "}]}")});
}

/// A game in which `x` is a technique with these steps and another action.
TestGame<Kilta> technique_scene(const std::string& steps, std::string_view position) {
    return TestGame<Kilta>(position, with_card(R"("bonus_action": true, "steps": [)" + steps + ']'));
}

TestGame<Kilta> ability_scene(const std::string& abilities, std::string_view position) {
    return TestGame<Kilta>(position, with_card(R"("abilities": [)" + abilities + ']'));
}

std::string log_of(const TestGame<Kilta>& game, Seat reader) {
    Strings lines;
    for (const text::LogLine& line :
         narrate(game.session().state(), game.session().all_events(reader), {"A", "B", "C"}, english()))
        lines.push_back(line.text);
    return text::join(lines, " ");
}

TEST_CASE("a filter can rest on a count, and a step with nothing to take does nothing", "[blocks]") {
    const std::string steps =
        R"({"do": "move", "from": "bin", "to": "hand", "only": {"value": {"max": {"count": "hand", "only": "junk"}}}},
                                 {"do": "draw", "if_done": true})";
    auto game = technique_scene(
        steps, R"("players": [{"hand": ["x", "junk", "junk"], "deck": ["charm"]}, {}], "bin": ["acorn", "cookies"])");
    game.play({"play x"});
    CHECK(game.legal("") == Strings{"choose cookies"});
    game.play({"choose cookies"});
    CHECK(game["p1.hand"] == "junk junk cookies charm");

    auto poor = technique_scene(steps, R"("players": [{"hand": ["x"], "deck": ["charm"]}, {}], "bin": ["cookies"])");
    poor.play({"play x"});
    CHECK(poor["p1.deck"] == "charm");
}

TEST_CASE("cards go under a deck in the order chosen, and the rest go elsewhere", "[blocks]") {
    auto game = technique_scene(
        R"({"do": "move", "from": "deck", "depth": 3, "n": 2, "to": "deck", "at": "bottom", "rest": "discard"})",
        R"("players": [{"hand": ["x"], "deck": ["acorn", "charm", "cookies", "gamble"]}, {}])");
    game.play({"play x"});
    CHECK(game.refusal("choose acorn") == "choose-exactly");
    CHECK(game.refusal("choose acorn gamble") == "not-on-offer");
    game.play({"choose cookies acorn"});
    CHECK(game["p1.deck"] == "gamble cookies acorn");
    CHECK(game["p1.discard"] == "x charm");
}

TEST_CASE("each opponent chooses from their own hand, which nobody else sees", "[blocks]") {
    auto game = technique_scene(
        R"({"do": "move", "from": "hand", "of": "each-opponent", "by": "owner", "to": "deck", "to_of": "owner"})",
        R"("players": [{"hand": ["x"]}, {"hand": ["acorn", "junk"]}, {"hand": ["charm"]}])");
    game.play({"play x"});
    CHECK(game["to_move"] == "2");
    CHECK(game.session().view(p1).asking.candidates.empty());
    game.play({"choose acorn", "choose charm"});
    CHECK(game["p2.deck"] == "acorn");
    CHECK(game["to_move"] == "1");
    CHECK_THAT(log_of(game, p1), !Catch::Contains("Acorn") && !Catch::Contains("Charm"));
}

TEST_CASE("a shuffle erases who knows what in a deck", "[blocks]") {
    const std::string position = R"("players": [{"hand": ["x"]}, {"deck": ["acorn", "charm", "junk"]}])";
    const std::string look = R"({"do": "look", "from": "deck", "of": "opponent", "n": 2})";
    const auto known_after = [&](const std::string& steps) {
        auto game = technique_scene(steps, position);
        game.play({"play x p2"});
        return deck_contents(game.session().view(p1), p2).placed.size();
    };
    CHECK(known_after(look) == 2);
    CHECK(known_after(look + R"(, {"do": "shuffle", "of": "opponent"})") == 0);
}

TEST_CASE("like cards that are seen together are all remembered", "[blocks]") {
    auto game = technique_scene(R"({"do": "look", "from": "hand", "of": "opponent", "n": "all"})",
                                R"("players": [{"hand": ["x"]}, {"hand": ["junk", "junk", "acorn", "acorn"]}])");
    game.play({"play x p2"});
    CHECK(std::ranges::count(game.session().view(p1).player(p2).hand, kilta::no_card, &kilta::HandCard::id) == 0);
}

TEST_CASE("a branch keeps each player's cards, unless one has changed hands unseen", "[blocks]") {
    auto game = technique_scene(R"({"do": "move", "from": "market-deck", "to": "hand"})",
                                R"("players": [{"hand": ["x", "junk"]}, {"hand": ["charm"], "deck": ["junk"]}],
                                   "market_deck": ["acorn", "cookies", "gamble"])");
    const auto hands_dealt_to = [&](Seat seat) {
        std::set<std::string> ids;
        for (std::uint64_t seed = 0; seed < 40; ++seed) {
            Random random(seed);
            const kilta::State dealt =
                redeal(game.session().state(), {}, game.session().all_events(std::nullopt), random);
            for (const kilta::HandCard& card : dealt.player(seat).hand) ids.insert(dealt.card(card.id).id);
        }
        return ids;
    };
    CHECK(hands_dealt_to(p1) == std::set<std::string>{"x", "junk"});
    game.play({"play x"});
    CHECK(hands_dealt_to(p1) == std::set<std::string>{"junk", "acorn", "cookies", "gamble"});
    CHECK(hands_dealt_to(p2) == std::set<std::string>{"charm", "junk"});
}

TEST_CASE("a swap within one place does not offer its first card again", "[blocks]") {
    auto game = technique_scene(R"({"do": "swap", "from": "market", "with": {"from": "market"}})",
                                R"("players": [{"hand": ["x"]}, {}], "market": ["cookies", "spyglass"])");
    game.play({"play x", "choose cookies"});
    CHECK(game.legal("").size() == 1);
}

TEST_CASE("a swap needs both of its cards, and a stack that is emptied still counts", "[blocks]") {
    const std::string position = R"("players": [{"hand": ["x"]}, {"stall": [["acorn"]]}])";
    auto game = technique_scene(
        R"({"do": "look", "from": "stall", "of": "opponent", "as": "it"}, {"do": "swap", "from": "it", "with": {"from": "hand"}})",
        position);
    game.play({"play x p2", "choose acorn"});
    CHECK(game["p2.stall.1"] == "acorn");

    auto theft = technique_scene(R"({"do": "move", "from": "stall", "of": "opponent", "to": "hand"})", position);
    theft.play({"play x p2 1 acorn"});
    CHECK(theft["p2.stall.1"] == "junk");
}

TEST_CASE("a named market card is followed as the market slides, and is not taken for its twin", "[blocks]") {
    auto game = technique_scene(
        R"({"do": "show", "from": "market", "as": "it"}, {"do": "wait", "until": "turn-start"}, {"do": "move", "from": "it", "to": "hand"})",
        R"("players": [{"hand": ["x"]}, {"hand": ["junk", "junk"]}], "market": ["cookies", "spyglass", "spyglass"])");
    game.play({"play x", "choose spyglass", "discard", "buy 0 with junk junk"});
    const auto& market = game.session().state().market;
    CHECK(market[0] == kilta::no_card);
    CHECK(market[1] != kilta::no_card);
}

TEST_CASE("a waiting card wakes on another's turn, and remembers what it has named", "[blocks]") {
    auto game = technique_scene(
        R"({"do": "name", "what": "number", "n": {"min": 1, "max": 3}, "as": "bet"},
        {"do": "wait", "until": "build", "by": "opponent", "as": "stack"},
        {"do": "count", "counter": "coins", "add": {"count": "stack", "times": "bet"}})",
        R"("players": [{"hand": ["x"]}, {"hand": ["swift-broker", "swift-broker"], "stall": [["junk"]]}])");
    game.play({"play x", "choose 2", "discard"});
    CHECK(game["waiting.1.card"] == "x");
    game.play({"build swift-broker swift-broker"});
    CHECK(game["counters.coins"] == "4 0");
    CHECK(game["p1.discard"] == "x");
}

TEST_CASE("a cost is paid in cards and money, with no needless card, or the card cannot be played", "[blocks]") {
    const std::string steps = R"({"do": "pay", "n": 3}, {"do": "draw"})";
    CHECK(technique_scene(steps, R"("players": [{"hand": ["x", "junk"]}, {}], "counters": {"coins": [1]})")
              .refusal("play x") == "cost-unmet");

    auto game = technique_scene(
        steps, R"("players": [{"hand": ["x", "junk", "acorn"], "deck": ["charm"]}, {}], "counters": {"coins": [2]})");
    game.play({"play x"});
    CHECK(game.legal("") == Strings{"choose acorn", "choose junk"});
    CHECK(game.refusal("choose junk acorn") == "needless-of-two");
    game.play({"choose junk"});
    CHECK(game["counters.coins"] == "0 0");
    CHECK(game["p1.hand"] == "acorn charm");
}

TEST_CASE("changes apply oldest first, and end with the turn", "[blocks]") {
    auto game = technique_scene(
        R"({"do": "change", "change": "price", "add": 2}, {"do": "change", "change": "price", "times": 2})",
        R"("players": [{"hand": ["x"]}, {}], "market": ["cookies"])");
    game.play({"play x"});
    CHECK(price(game.session().state(), kilta::Slot{}) == 8);
    game.play({"discard"});
    CHECK(price(game.session().state(), kilta::Slot{}) == 2);
}

TEST_CASE("an ability works only from its place, and on the turns that it affects", "[blocks]") {
    const auto [zone, expected] = GENERATE(table<std::string, int>({{"discard", 3}, {"hand", 4}, {"deck", 4}}));
    auto game = ability_scene(R"({"while": "discard", "change": "price", "add": -1})",
                              R"("players": [{")" + zone + R"(": ["x"]}, {}], "market": ["acorn"])");
    CHECK(price(game.session().state(), kilta::Slot{}) == expected);
    CHECK(price(turn_in_prospect(game.session().view(p2), p2), kilta::Slot{}) == 4);
}

TEST_CASE("a ban refuses its action, and a shield takes a player out of reach", "[blocks]") {
    auto banned =
        ability_scene(R"({"while": "stall", "forbid": "buying", "only": "technique", "affects": "opponents"})",
                      R"("players": [{"hand": ["spyglass"]}, {"stall": [["x"]]}], "market": ["acorn", "cookies"])");
    CHECK(banned.refusal("buy 0 with spyglass") == "no-buying");
    CHECK(banned.legal("buy") == Strings{"buy 1 with spyglass"});

    auto shielded = ability_scene(R"({"while": "stall", "forbid": "harm"})",
                                  R"("players": [{"hand": ["sabotage"]}, {"stall": [["x"]]}, {}])");
    CHECK(shielded.legal("play") == Strings{"play sabotage p3"});
}

TEST_CASE("a card can do another's steps, and an option's condition closes it", "[blocks]") {
    auto game = technique_scene(
        R"({"do": "one-of", "options": [{"if": {"counter": "moon", "is": "full"}, "steps": [{"do": "end-turn"}]},
                                    [{"do": "perform", "from": "market"}], [{"do": "draw"}]]})",
        R"("players": [{"hand": ["x"]}, {"discard": ["charm"]}], "market": ["treasure-hunter"])");
    game.play({"play x"});
    CHECK(game.refusal("choose 1") == "option-closed");
    game.play({"choose 2", "choose treasure-hunter"});
    CHECK(game["p1.hand"] == "charm");
    CHECK(game["market.1"] == "treasure-hunter");
}

TEST_CASE("a loop without an end is stopped, with a message, and play goes on", "[blocks]") {
    auto game = technique_scene(
        R"({"do": "repeat", "while": {"players": "everyone"}, "steps": [{"do": "count", "counter": "moon", "add": 1}]})",
        R"("players": [{"hand": ["x"]}, {}])");
    game.play({"play x", "discard"});
    CHECK_THAT(log_of(game, p2), Catch::Contains("X was stopped at a limit of the rules, such as 1000 steps"));
    CHECK(game["to_move"] == "2");
}

TEST_CASE("a step that is done by hand allows edits, which keep a hidden card hidden", "[blocks]") {
    auto game = technique_scene(R"({"do": "manual", "text": "Draw a card."})",
                                R"("players": [{"hand": ["x"], "deck": ["acorn"]}, {}])");
    game.play({"play x"});
    CHECK(game.legal("") == Strings{"done"});
    game.play({"edit card ? p1 deck p1 hand", "done"});
    CHECK(game["p1.hand"] == "acorn");
    CHECK(game.session().view(p2).players[0].hand[0].id == kilta::no_card);
    CHECK_THAT(log_of(game, p2), !Catch::Contains("Acorn"));
}

TEST_CASE("a card without a text is worded from its blocks, in both languages", "[blocks]") {
    const play::ContentLibrary loaded =
        with_card(R"("steps": [{"do": "wait", "until": "build", "by": "opponent", "as": "stack"},
        {"do": "draw", "n": {"count": "stack", "cap": 3}}], "abilities": [{"while": "discard", "change": "price", "add": -1}])");
    const kilta::Content& content = play::content_of<Kilta>(loaded);
    const kilta::CardDefinition& card = content.cards[*content.cards.find("x")];
    CHECK(rules_text(content, card, english()) ==
          "Leave this face up, to go on after an opponent builds a stack. Then draw X cards. X is the number of "
          "those cards (the stack), but at most 3.\n"
          "While this is in your discard pile, every price is 1 lower.");
    CHECK(rules_text(content, card, english().in(Language::finnish)) ==
          "Tämä jää odottamaan ja jatkuu myöhemmin (kun vastustaja on koonnut pinon). Silloin: nosta X korttia. X on "
          "niiden korttien määrä (koottu pino), kuitenkin enintään 3.\n"
          "Kun tämä on poistopinossasi, jokaisen kortin hinta on 1 pienempi.");
}

TEST_CASE("a fault in a card's blocks is named with its place", "[blocks]") {
    const auto card = [](const std::string& members) {
        return complaint_about_pack<Kilta>(R"("cards": [{"id": "x", "name": "X", "set": "seals", "value": 2, )" +
                                           members + "}]");
    };
    std::string deep = R"({"do": "draw"})";
    for (std::size_t depth = 0; depth < kilta::max_depth; ++depth)
        deep = fmt::format(R"({{"do": "may", "steps": [{}]}})", deep);
    expect_complaints(
        card,
        {{R"("steps": [{"do": "move", "from": "hand"}])", "steps[1].to: is missing"},
         {R"("steps": [{"do": "count", "counter": "perls", "add": 1}])", "did you mean \"pearls\"?"},
         {R"("steps": [{"do": "show", "from": "deck", "as": "top"}, {"do": "draw", "n": "top"}])", "these are cards"},
         {R"("steps": [{"do": "build", "of": "opponent"}])", "needs a \"from\""},
         {R"("steps": [)" + deep + "]", "at most 7 lists deep"},
         {R"("abilities": [{"use": [{"do": "wait", "until": "build"}]}])", "only a technique can wait"},
         {R"("abilities": [{"change": "price", "add": {"value": "deck"}}])", "would give away hidden cards"},
         {R"("abilities": [{"allow": "mixed-sets", "n": 2}])", "take a number"}});
}

TEST_CASE("a pack's own set keeps its cards and filters when a later box has its id", "[blocks]") {
    const play::ContentLibrary loaded = library().with_given_pack({"old.json", json(R"({"format": 1, "game": "kilta",
        "sets": [{"id": "seals", "name": "My seals", "colour": "#445566"}],
        "cards": [{"id": "x", "name": "X", "set": "seals", "value": 2, "steps": [{"do": "move", "from": "discard", "only": "seals", "to": "hand"}]}]})")});
    const kilta::Content& content = play::content_of<Kilta>(loaded);
    CHECK(content.sets[*content.sets.find("seals")].cards.size() == 6);
    CHECK(content.sets[*content.sets.find("seals-2")].cards.size() == 1);
    CHECK(TestGame<Kilta>(R"("players": [{"hand": ["x"], "discard": ["x", "pawnshop"]}, {}])", loaded).legal("play") ==
          Strings{"play x x"});
}

TEST_CASE("a reserve joins the hand on top of a full one", "[fair]") {
    TestGame<Kilta> game(
        R"("players": [{"hand": ["leaf-pile", "acorn", "charm"], "deck": ["junk", "junk", "junk", "junk", "junk"]}, {}])");
    game.play({"play leaf-pile", "choose acorn charm", "discard"});
    CHECK(game["p1.reserve"] == "acorn charm");
    CHECK(game.session().view(p2).players[0].reserve[0] == kilta::no_card);
    game.play({"discard"});
    CHECK(game["#p1.hand"] == "7");
}

TEST_CASE("pearls pay only what the cards leave unpaid, and never go into a stack", "[fair]") {
    TestGame<Kilta> game(
        R"("players": [{"hand": ["small-change", "junk"], "stall": [["junk"], ["junk"]]}, {}], "market": ["acorn"], "counters": {"pearls": [4]})");
    CHECK(game.legal("buy") ==
          Strings{"buy 0 with", "buy 0 with junk", "buy 0 with small-change", "buy 0 with small-change junk"});
    CHECK(game.legal("build").empty());
    game.play({"buy 0 with small-change"});
    CHECK(game["counters.pearls"] == "3 0");
}

TEST_CASE("an owner orders the triggers of one stack", "[fair]") {
    TestGame<Kilta> game(
        R"("players": [{"hand": ["busy-worker", "swarm"], "deck": ["charm"], "stall": [["junk"], ["junk"], ["junk"], ["junk"], ["junk"]]}, {}], "market": ["acorn", "accordion"])");
    game.play({"build busy-worker swarm"});
    CHECK(game.legal("") == Strings{"choose 1", "choose 2"});
    game.play({"choose 2"});
    CHECK(game.legal("") == Strings{"choose acorn"});
    game.play({"choose acorn"});
    CHECK(game["p1.reserve"] == "charm");
}

TEST_CASE("cards that only draw wake without a question", "[fair]") {
    TestGame<Kilta> game(R"("begun": true, "players": [{}, {"deck": ["charm", "acorn"]}],
        "waiting": [{"card": "short-nap", "owner": 2}, {"card": "hibernation", "owner": 2}])");
    game.play({"discard"});
    CHECK(game["p2.hand"] == "charm acorn");
}

TEST_CASE("the refill is not told as the doing of a rival's card", "[fair]") {
    TestGame<Kilta> game(
        R"("begun": true, "players": [{"hand": ["swift-broker"], "deck": ["charm"]}, {"deck": ["acorn"]}],
        "waiting": [{"card": "one-eye-open", "owner": 2}])");
    game.play({"build swift-broker"});
    CHECK_THAT(log_of(game, Seat{}), Catch::Contains("A ended the turn. A drew"));
}

TEST_CASE("an omen names a place", "[fair]") {
    const auto [roll, taken] = GENERATE(table<int, std::string>({{1, "acorn"}, {3, "charm"}, {6, "gamble"}}));
    TestGame<Kilta> game(fmt::format(
        R"("rolls": [{}], "players": [{{"hand": ["shiny-thing"], "deck": ["acorn"], "discard": ["charm"]}}, {{}}], "market_deck": ["gamble"])",
        roll));
    game.play({"play shiny-thing"});
    CHECK(game["p1.hand"] == taken);
}

TEST_CASE("any stack turns the season, whose rule holds for everyone", "[fair]") {
    TestGame<Kilta> game(
        R"("players": [{"hand": ["weather-watcher"]}, {"hand": ["swift-broker", "wily-fellow"], "stall": [["junk"]]}], "counters": {"season": 1})");
    game.play({"build weather-watcher", "build swift-broker wily-fellow"});
    CHECK(game["counters.season"] == "3");
}

TEST_CASE("two suppers that fetch each other draw nothing", "[fair]") {
    TestGame<Kilta> game(
        R"("players": [{"hand": ["harvest-supper"], "discard": ["harvest-supper"], "deck": ["charm"]}, {}], "counters": {"season": 2})");
    game.play({"play harvest-supper harvest-supper"});
    CHECK(game["p1.deck"] == "charm");
}

TEST_CASE("five junk buy the nearest card even in winter, or a game could stall for good", "[fair]") {
    TestGame<Kilta> game(
        R"("players": [{"hand": ["junk", "junk", "junk", "junk", "junk"]}, {}], "market": ["tailwind"], "counters": {"season": 3})");
    CHECK(price(game.session().state(), kilta::Slot{}) == 5);
}

TEST_CASE("bots buy and use every card of the Northern Fair", "[fair]") {
    const play::ContentLibrary built_in = library_with({});
    const kilta::Content& content = play::content_of<Kilta>(built_in);
    const std::string id = GENERATE("hedgehogs", "seals", "bees", "ravens", "reindeer", "cranes");
    const kilta::SetId set = *content.sets.find(id);
    kilta::SetStudy study;
    const auto is_met = [&](kilta::CardId card) {
        return study.cards[card].used > 0 && (study.cards[card].bought > 0 || content.cards[card].value == 1);
    };
    while (study.games < 40 && !std::ranges::all_of(content.sets[set].cards, is_met)) study.play(content, set);
    for (const kilta::CardId card : content.sets[set].cards) {
        CAPTURE(content.cards[card].id);
        CHECK(is_met(card));
    }
    CHECK(study.unfinished + study.stopped == 0);
}

}  // namespace
}  // namespace gamenight::test
