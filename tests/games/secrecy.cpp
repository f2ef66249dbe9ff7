// A seat must not be able to tell apart two games that differ only in what it has not seen.
#include "games/kilta/text/wording.hpp"
#include "support/support.hpp"

namespace gamenight::test {
namespace {

/// The faces in the card events that a seat saw, and its log.
Strings recollection(const TypedSession<Kilta>& game, std::optional<Seat> seat) {
    const auto events = game.all_events(seat);
    Strings seen;
    for (const kilta::Event& event : events) {
        if (const auto* moved = std::get_if<kilta::CardMoved>(&event))
            seen.push_back(std::to_string(index(moved->card)));
    }
    for (const text::LogLine& line : narrate(*game.state().content, events, {"A", "B", "C"}, english())) {
        seen.push_back(line.text);
    }
    return seen;
}

/// Who can tell the games apart: `1`, `2`, `3`, and `r` for the room.
std::string who_can_tell(const TestGame<Kilta>& a, const TestGame<Kilta>& b) {
    const auto can_tell = [&](std::optional<Seat> seat) {
        return a.session().view(seat) != b.session().view(seat) ||
               recollection(a.session(), seat) != recollection(b.session(), seat);
    };
    return std::string(can_tell(p1) ? "1" : "") + (can_tell(p2) ? "2" : "") + (can_tell(p3) ? "3" : "") +
           (can_tell(std::nullopt) ? "r" : "");
}

}  // namespace

TEST_CASE("only its player sees what Spyglass finds, keeps and puts back", "[secrecy]") {
    TestGame<Kilta> a(
        R"("players": [{"hand": ["spyglass"], "deck": ["acorn", "charm", "gamble", "cookies"]}, {}, {}])");
    TestGame<Kilta> b(
        R"("players": [{"hand": ["spyglass"], "deck": ["cookies", "gamble", "charm", "acorn"]}, {}, {}])");
    CHECK(who_can_tell(a, b).empty());
    a.play({"play spyglass"});
    b.play({"play spyglass"});
    CHECK(who_can_tell(a, b) == "1");
    a.play({"choose acorn gamble charm"});
    b.play({"choose cookies"});
    CHECK(who_can_tell(a, b) == "1");

    const kilta::View seen = a.session().view(p1);
    CHECK(seen.player(p1).deck.back().id == seen.content->cards.find("gamble"));
    CHECK(seen.player(p1).deck[0].id == kilta::no_card);
}

TEST_CASE("Rotten Food is a secret from its victim until it is drawn", "[secrecy]") {
    TestGame<Kilta> a(R"("players": [{"hand": ["rotten-food", "acorn", "charm"]}, {"deck": ["junk"]}, {}])");
    TestGame<Kilta> b = a;
    a.play({"play rotten-food p2 acorn", "discard"});
    b.play({"play rotten-food p2 charm", "discard"});
    CHECK(who_can_tell(a, b) == "1");
    a.play({"discard"});
    b.play({"discard"});
    CHECK(who_can_tell(a, b) == "12");
}

TEST_CASE("only the two players see the cards of a Dirty Exchange", "[secrecy]") {
    TestGame<Kilta> a(R"("players": [{"hand": ["dirty-exchange", "acorn"]}, {"hand": ["charm"]}, {}])");
    a.play({"play dirty-exchange p2"});
    TestGame<Kilta> b = a;
    a.play({"choose acorn"});
    b.play({"choose charm"});
    CHECK(who_can_tell(a, b) == "12");
}

TEST_CASE("giving back a twin of the stolen card tells its owner nothing", "[secrecy]") {
    TestGame<Kilta> a(R"("players": [{"hand": ["dirty-exchange", "junk"]}, {"hand": ["junk"]}, {}])");
    a.play({"play dirty-exchange p2"});
    TestGame<Kilta> b = a;
    a.play({"choose junk#1"});
    b.play({"choose junk#2"});
    CHECK(who_can_tell(a, b).empty());
}

TEST_CASE("Blindfold's card and its copy are secret until the guess", "[secrecy]") {
    TestGame<Kilta> a(R"("players": [{"hand": ["blindfold", "junk", "trendsetting"]}, {}, {}], "market": ["acorn"])");
    TestGame<Kilta> b = a;
    a.play({"play blindfold p2 junk"});
    b.play({"play blindfold p2 trendsetting"});
    CHECK(who_can_tell(a, b) == "1");
    a.play({"choose 9"});
    b.play({"choose 9"});
    CHECK(who_can_tell(a, b) == "123r");
}

TEST_CASE("nobody sees the order of the market deck, and all remember a card bought in the open", "[secrecy]") {
    TestGame<Kilta> a(
        R"("players": [{"hand": ["acorn"]}, {}, {}], "market": ["charm"], "market_deck": ["gamble", "cookies"])");
    TestGame<Kilta> b(
        R"("players": [{"hand": ["acorn"]}, {}, {}], "market": ["charm"], "market_deck": ["cookies", "gamble"])");
    CHECK(who_can_tell(a, b).empty());
    a.play({"buy 0 with acorn"});
    const kilta::View seen = a.session().view(p2);
    CHECK(std::ranges::count(seen.player(p1).hand, seen.content->cards.find("charm"), &kilta::HandCard::id) == 1);
}

TEST_CASE("an open hand is in everyone's view", "[secrecy]") {
    auto game = TestGame<Kilta>(R"("players": [{"hand": ["acorn"]}, {"hand": ["charm"]}])").session();
    game.seat_config(p1).open_hand = true;
    const kilta::View seen = game.view(std::nullopt);
    CHECK(seen.player(p1).hand[0].id == seen.content->cards.find("acorn"));
    CHECK(seen.player(p2).hand[0].id == kilta::no_card);
}

TEST_CASE("a Wilds view hides decks, face-down threats and mushrooms, but not which threats are enraged", "[secrecy]") {
    const TestGame<Wilds> a(R"("threats": [{"id": "doze"}, {"id": "peck", "enraged": true}, {"id": "gust"}], "seed": 1,
        "mushrooms": {"b2": "balm"}, "injury_deck": ["sprain", "weary"], "climbers": [{"deck": ["two", "five"]}])");
    const TestGame<Wilds> b(R"("threats": [{"id": "doze"}, {"id": "gust", "enraged": true}, {"id": "peck"}], "seed": 2,
        "mushrooms": {"b2": "cep"}, "injury_deck": ["weary", "sprain"], "climbers": [{"deck": ["five", "two"]}])");
    const wilds::View seen = a.session().view(p1);
    CHECK((seen == b.session().view(p1)));
    CHECK(seen.threats[0].id == seen.giant().threats.find("doze"));
    CHECK(seen.threats[1].enraged);
}

}  // namespace gamenight::test
