// The proposals, a turn's deeds and the deck list, each made from one seat's view.
#include <fmt/format.h>

#include <set>

#include "games/kilta/rules/knowledge.hpp"
#include "games/kilta/rules/proposals.hpp"
#include "games/kilta/rules/random_games.hpp"
#include "games/kilta/text/deeds.hpp"
#include "games/kilta/text/notation.hpp"
#include "games/kilta/text/wording.hpp"
#include "support/support.hpp"

namespace gamenight::test {
namespace {

/// The first player holds `hand` and needs a stack of `next`.
kilta::View view_needing(int next, std::string_view hand, std::string_view market = "") {
    const Strings stall(static_cast<std::size_t>(next - 1), R"(["junk"])");
    return TestGame<Kilta>(fmt::format(R"("players": [{{"hand": [{}], "stall": [{}]}}, {{}}], "market": [{}])", hand,
                                       text::join(stall, ","), market))
        .session()
        .view(p1);
}

std::string spelt(const kilta::View& view, const std::optional<kilta::Move>& move) {
    return move ? spell(view, *move) : "nothing";
}

std::string payment_in(const kilta::View& view) {
    return spelt(view, propose_payment(view, kilta::Slot{0}));
}

/// The latest turn of `mover` as `reader` saw it. A line that starts a player's part has their number in front.
Strings turn_of(const TestGame<Kilta>& game, Seat mover, std::optional<Seat> reader) {
    const kilta::Events seen = game.session().all_events(reader);
    Strings lines;
    for (const kilta::Deed& deed :
         deeds_in(*game.session().state().content, latest_turn_of(mover, seen), {"Aino", "Eero", "Väinö"}, english())) {
        if (!deed.is_routine)
            lines.push_back((deed.line.headline_of ? std::to_string(number(*deed.line.headline_of)) + ' ' : "") +
                            deed.line.text);
    }
    return lines;
}

TEST_CASE("a proposed payment spends junk first", "[helps]") {
    CHECK(payment_in(view_needing(8, R"("cookies", "junk", "junk")", R"("nuisance")")) == "buy 0 with junk junk");
    CHECK(payment_in(view_needing(8, R"("junk")", R"("nuisance")")) == "nothing");
}

TEST_CASE("a proposed payment spares the next stack, even at a higher cost", "[helps]") {
    const std::string hand = R"("shattered-relic", "charm", "junk")";
    CHECK(payment_in(view_needing(3, hand, R"("rotten-food")")) == "buy 0 with shattered-relic");
    CHECK(payment_in(view_needing(3, R"("shattered-relic", "gamble", "junk")", R"("acorn")")) == "buy 0 with gamble");
    CHECK(payment_in(view_needing(5, R"("shattered-relic", "gamble", "junk")", R"("acorn")")) ==
          "buy 0 with shattered-relic junk");
}

TEST_CASE("a proposed payment counts on the card bought, and on passives", "[helps]") {
    CHECK(payment_in(view_needing(5, R"("cookies", "charm", "junk")", R"("shattered-relic")")) == "buy 0 with charm");
    CHECK(payment_in(view_needing(3, R"("stashing-vendor", "junk", "junk", "gamble")", R"("nuisance")")) ==
          "buy 0 with gamble");
}

TEST_CASE("a proposed stack sheds junk, and takes in the cards already picked", "[helps]") {
    const kilta::View view =
        view_needing(3, R"("shattered-relic", "junk", "junk", "junk", "stashing-vendor", "gamble")");
    const auto with_card = [&](std::size_t at) { return propose_stack(view, {pick_at(kilta::Zone::hand, at)}); };
    CHECK(spelt(view, propose_stack(view)) == "build junk junk stashing-vendor");
    CHECK(spelt(view, with_card(0)) == "build shattered-relic");
    CHECK(with_card(3).value().names(pick_at(kilta::Zone::hand, 3)));
    CHECK_FALSE(with_card(5));
}

TEST_CASE("a proposal is legal, and is made whenever there is a legal move of its kind", "[helps]") {
    Random random(11);
    int stacks = 0;
    for (int game = 0; game < 6; ++game) {
        kilta::State state = random_opening(play::content_of<Kilta>(library()), random);
        for (int moves = 0; moves < 80 && to_move(state); ++moves) {
            const kilta::View seen = view(state, {to_move(state)});
            const auto stop = [](const kilta::Move& /*move*/) { return false; };
            const auto stack = propose_stack(seen);
            REQUIRE(stack.has_value() != for_each_move(state, kilta::Verb::build, stop));
            stacks += stack ? 1 : 0;
            const auto slot = id_at<kilta::Slot>(random.below(kilta::market_slots + 1));
            const auto payment = propose_payment(seen, slot);
            REQUIRE(payment.has_value() ==
                    (!check_moment(state, kilta::Verb::buy) && !for_each_purchase(state, slot, stop)));
            for (const auto& move : {stack, payment}) REQUIRE_FALSE((move && check(state, *move)));
            apply(state, random_move(state, random), nullptr);
        }
    }
    CHECK(stacks > 10);
}

TEST_CASE("each line of a turn stands under the player whose it is", "[helps]") {
    TestGame<Kilta> game(R"("players": [{"hand": ["flashy-show", "junk"]}, {"hand": ["bold-haggler"]}, {}])");
    game.play({"play flashy-show", "discard junk", "use bold-haggler"});
    CHECK(turn_of(game, p1, p3) ==
          Strings{"1 Aino played Flashy Show.", "All values are +1 this turn.", "1 Aino discarded Junk."});
    CHECK_THAT(turn_of(game, p2, p3).at(0), Catch::Matchers::StartsWith("2 Eero showed Bold Haggler"));
    CHECK(turn_of(game, p3, p3).empty());
}

TEST_CASE("of two mixed hands, a player is told only what changed hands", "[helps]") {
    TestGame<Kilta> game(
        R"("players": [{"hand": ["whirligig", "junk", "junk", "junk"]}, {"hand": ["junk", "junk", "junk", "acorn"]}, {}])");
    game.play({"play whirligig p2"});
    const bool has_lost_it = game["p2.hand"].find("acorn") == std::string::npos;
    Strings told{"1 Aino played Whirligig on Eero.", "Aino discarded Junk ×3.", "The hands were shuffled together."};
    CHECK(turn_of(game, p1, p3) == told);
    if (has_lost_it) told.insert(told.end(), {"Eero got Junk.", "Eero lost Acorn."});
    CHECK(turn_of(game, p1, p2) == told);
}

TEST_CASE("a turn says where a card came from, and when nothing came of one", "[helps]") {
    const auto [move, told] = GENERATE(table<std::string, std::string>({
        {"play new-season", "Nothing came of it."},
        {"play charm", "Gamble came up, did not make the next stack, and was thrown away."},
    }));
    TestGame<Kilta> game(R"("players": [{"hand": ["new-season", "charm"]}, {}], "market_deck": ["gamble"])");
    game.play({move});
    CHECK(turn_of(game, p1, p2).at(1) == told);

    TestGame<Kilta> building(R"("players": [{"hand": ["nostalgic-item"], "discard": ["stashing-vendor"],
        "stall": [["swift-broker"], ["cookies"], ["shattered-relic"]]}, {}])");
    building.play({"build nostalgic-item stashing-vendor@discard"});
    CHECK(turn_of(building, p1, p2).at(1) == "Stashing Vendor came from the discard pile.");
}

TEST_CASE("a turn tells what a copy is worth, and the chameleon that it went through", "[helps]") {
    TestGame<Kilta> game(
        R"("players": [{"hand": ["flexible-shopkeeper"], "stall": [["good-old-times"]]}, {}], "bin": ["cookies"])");
    game.play({"build flexible-shopkeeper"});
    CHECK(turn_of(game, p1, p2).at(1) == "Flexible Shopkeeper copied Cookies through Good Old Times, worth 2.");
}

TEST_CASE("a turn names its victim, and only the cards that its reader saw", "[helps]") {
    const auto [card, moves, told] = GENERATE(table<std::string, Strings, Strings>({
        {"nuisance", {"play nuisance p2"}, {"Eero discarded Cookies."}},
        {"rotten-food", {"play rotten-food p2 junk"}, {"1 card went into Eero’s deck."}},
        {"treasure-hunter", {"play treasure-hunter p2"}, {"Aino took Spyglass from Eero’s discard pile."}},
        {"dirty-exchange",
         {"play dirty-exchange p2", "choose junk"},
         {"Aino took Cookies from Eero.", "Eero got Junk."}},
        {"sabotage",
         {"play sabotage p2", "choose charm"},
         {"Thrown away from Eero’s deck: Charm.", "Discarded from Eero’s deck: Gamble."}},
        {"acorn",
         {"play acorn p2 1 swift-broker"},
         {"Into Eero’s stall: Acorn.", "Aino took Swift Broker from Eero’s stall."}},
        {"swift-broker", {"play swift-broker"}, {}},
    }));
    TestGame<Kilta> game(fmt::format(R"("players": [{{"hand": ["{}", "junk"]}},
        {{"hand": ["cookies"], "deck": ["charm", "gamble"], "discard": ["spyglass"], "stall": [["swift-broker"]]}}, {{}}])",
                                     card));
    game.play(moves);
    const Strings lines = turn_of(game, p1, p2);
    CHECK(lines.front().ends_with(" on Eero.") == !told.empty());
    if (!told.empty()) CHECK(Strings(lines.begin() + 1, lines.end()) == told);
    if (card == "dirty-exchange") CHECK(turn_of(game, p1, p3).at(1) == "Aino took a card from Eero.");
}

TEST_CASE("a deck is listed without its order, and a card slipped in is unknown to its owner", "[helps]") {
    const auto contents = [](std::string_view deck, std::string_view slipped, Seat viewer) {
        TestGame<Kilta> game(
            fmt::format(R"("players": [{{"hand": ["rotten-food", "{}"]}}, {{"deck": [{}]}}])", slipped, deck));
        game.play({fmt::format("play rotten-food p2 {}", slipped)});
        return deck_contents(game.session().view(viewer), p2);
    };
    using Placed = std::vector<kilta::DeckContents::Placed>;
    using Kinds = std::vector<kilta::DeckContents::Kind>;
    const kilta::Content& content = play::content_of<Kilta>(library());
    const kilta::CardId acorn = *content.cards.find("acorn");
    for (const auto& own :
         {contents(R"("junk", "acorn", "junk")", "charm", p2), contents(R"("acorn", "junk", "junk")", "junk", p2)}) {
        CHECK(own.placed == Placed{{kilta::no_card, 1}});
        CHECK(own.unordered == Kinds{{acorn, 1}, {content.junk, 2}});
    }
    const kilta::DeckContents others = contents(R"("junk", "charm")", "acorn", p1);
    CHECK(others.placed == Placed{{acorn, 1}});
    CHECK(others.unordered == Kinds{{kilta::no_card, 2}});
}

TEST_CASE("every built-in card has a flavour line of its own in each language", "[helps]") {
    const play::ContentLibrary built_in = library_with({});
    std::set<std::string> lines;
    for (const kilta::CardDefinition& card : play::content_of<Kilta>(built_in).cards)
        lines.insert({card.flavour.english, card.flavour.finnish});
    CHECK_FALSE(lines.contains(""));
    CHECK(lines.size() == 2 * play::content_of<Kilta>(built_in).cards.size());
}

}  // namespace
}  // namespace gamenight::test
