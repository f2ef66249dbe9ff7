// A secret hand shows only after its owner's own deliberate act.

#include "support/screens/desk.hpp"
#include "support/screens/keyboard.hpp"
#include "support/screens/test_clock.hpp"

namespace gamenight::test {
namespace {

/// Each player owns one kind of card, which is nowhere else.
constexpr std::string_view two_secret_hands = R"("game": "kilta", "turn": 5, "players": [
    {"name": "Aino", "hand": ["acorn", "acorn", "acorn", "acorn", "acorn", "acorn"], "deck": ["junk"]},
    {"name": "Eero", "hand": ["gamble", "gamble", "gamble", "gamble", "gamble", "gamble"], "deck": ["junk"]}])";

bool shows_a_hand(const Desk& desk) {
    return desk.says("Acorn") || desk.says("Gamble");
}

}  // namespace

TEST_CASE("giving a seat to a bot or taking it back shows nobody's hand", "[kilta][secrets]") {
    Desk desk;
    desk.open(two_secret_hands);
    desk.click_all({"lift-curtain", "menu"});
    CHECK_FALSE(shows_a_hand(desk));
    const Strings clicks = GENERATE(Strings{"sitter/1/easy"}, Strings{"sitter/2/easy"},
                                    Strings{"sitter/1/easy", "sitter/2/easy", "sitter/1/person"});
    desk.click_all(clicks);
    desk.click("menu/close");
    CHECK_FALSE(shows_a_hand(desk));

    desk.click_all({"menu", "menu/replay"});
    CHECK_FALSE(shows_a_hand(desk));
    desk.restart();
    desk.app().set_language(Language::english);
    desk.click("resume/1");
    CHECK_FALSE(shows_a_hand(desk));
}

TEST_CASE("one person who starts against bots needs no curtain", "[kilta][secrets]") {
    Desk desk;
    desk.click_all({"kilta/new", "sitter/2/easy", "start", "opening/begin"});
    TestClock(desk).run();
    desk.click_all({"menu", "menu/close"});
    CHECK(desk.can_click("hand/1"));
}

TEST_CASE("a lone person's hand stays shut after a guest has sat down and left", "[kilta][secrets]") {
    Desk desk;
    desk.click_all({"kilta/new", "sitter/2/easy", "start", "opening/begin"});
    TestClock(desk).run();
    desk.click_all({"menu", "sitter/2/person", "sitter/2/easy", "menu/close"});
    CHECK_FALSE(desk.can_click("hand/1"));
    desk.click("lift-curtain");
    CHECK(desk.can_click("hand/1"));
}

TEST_CASE("closing a hand that was opened out of turn does not lead straight into the mover's", "[kilta][secrets]") {
    Desk desk;
    desk.open(two_secret_hands);
    desk.click_all({"peek/2", "peek/open"});
    for (int press = 0; press < 2; ++press) desk.key({'o'});
    CHECK_FALSE(shows_a_hand(desk));
    desk.key(ui::keys::enter);
    CHECK(shows_a_hand(desk));
}

TEST_CASE("the question about an undo is asked behind the curtain", "[kilta][secrets]") {
    Desk desk;
    desk.open(two_secret_hands);
    desk.click_all({"lift-curtain", "hand/1", "hand/2", "do/discard", "undo"});
    REQUIRE(desk.can_click("undo/agree"));

    CHECK(desk.control("hand/1") == nullptr);
}

TEST_CASE("Enter keeps the moves, also after an undo that was refused", "[kilta][secrets]") {
    Desk desk;
    desk.open(two_secret_hands);
    desk.click_all({"lift-curtain", "hand/1", "hand/2", "do/discard"});
    desk.focus("undo");
    desk.key(ui::ctrl({'z'}));
    CHECK(desk.driver().focus() == "undo/cancel");
}

TEST_CASE("O on the heels of a move does not open the next player's hand", "[kilta][secrets]") {
    Desk desk;
    desk.open(two_secret_hands);
    desk.click("lift-curtain");
    desk.key({'d'});
    send_key(desk.driver(), GENERATE(ui::Key{'o'}, ui::keys::enter), ui::Time(GENERATE(80, 800)));
    CHECK(desk.control("hand/1") == nullptr);
    desk.key({'o'});
    CHECK(desk.control("hand/1") != nullptr);
}

TEST_CASE("the sheet of keys puts the hand away", "[kilta][secrets]") {
    Desk desk;
    desk.open(two_secret_hands);
    desk.click("lift-curtain");
    desk.hover("hand/1");
    desk.key({'z'});
    REQUIRE(desk.control("huge-card") != nullptr);
    desk.key(ui::keys::function(1));
    CHECK(desk.control("huge-card") == nullptr);
    CHECK(desk.control("hand/1") == nullptr);
}

TEST_CASE("opening a hand asks the table, and stays in the log", "[kilta][secrets]") {
    Desk desk;
    desk.open(two_secret_hands);
    desk.click_all({"menu", "open-hand/2", "hands/cancel", "menu/close"});
    CHECK_FALSE(desk.says("was opened"));
    desk.click_all({"lift-curtain", "do/pass", "menu", "open-hand/1", "hands/agree", "open-hand/1", "menu/close"});
    desk.click_all({"undo"});
    CHECK(desk.says("Aino’s hand was opened"));
    desk.restart();
    desk.app().set_language(Language::english);
    desk.click("resume/1");
    CHECK(desk.says("Aino’s hand was opened"));
}

TEST_CASE("a replay tells of an opened hand where it happened", "[kilta][secrets]") {
    Desk desk;
    desk.open(two_secret_hands);
    desk.click_all({"lift-curtain", "do/pass", "menu", "open-hand/1", "hands/agree", "menu/replay"});
    CHECK_FALSE(desk.says("was opened"));
    desk.click("replay/end");
    CHECK(desk.says("was opened"));
}

TEST_CASE("a doubled press does not reach the next player", "[kilta][secrets]") {
    Desk desk;
    desk.open(two_secret_hands);
    SECTION("Enter on passing") {
        desk.click("lift-curtain");
        desk.focus("do/pass");
        desk.double_key(ui::keys::enter);
        CHECK_FALSE(shows_a_hand(desk));
        desk.key(ui::keys::enter);
        CHECK(desk.says("Gamble"));
    }
    SECTION("a pass with open hands") {
        desk.click_all({"menu", "open-hands", "hands/agree", "menu/close"});
        GENERATE(true, false) ? desk.double_key({'d'}) : desk.double_click("do/pass");
        CHECK(desk.says("Your turn, Eero"));
    }
    SECTION("but within one decision it counts twice") {
        desk.click("lift-curtain");
        GENERATE(true, false) ? desk.double_key({'1'}) : desk.double_click("hand/1");
        CHECK(desk.can_click("do/pass"));
    }
}

TEST_CASE("whatever is pressed, a hand is on show only from its owner's opening it", "[kilta][secrets]") {
    // No move here takes a card out of a hand, so its name on the screen is a secret shown.
    const Strings ids{"lift-curtain",  "lift-curtain",    "lift-curtain",    "do/pass",
                      "do/pass",       "close-hand",      "peek/1",          "peek/2",
                      "peek/open",     "peek/open",       "peek/cancel",     "last-turn/1",
                      "menu",          "menu/close",      "menu/close",      "sitter/1/easy",
                      "sitter/2/easy", "sitter/1/person", "sitter/2/person", "undo",
                      "redo",          "undo/agree",      "undo/cancel",     "open-hand/1",
                      "open-hands",    "hands/cancel",    "menu/replay",     "replay/end",
                      "replay/leave",  "menu/settings",   "their-hand/1",    "their-hand/2",
                      "deck",          "tray/close",      "bots/go-on"};
    Random random(GENERATE(range(0U, 8U)));
    Desk desk;
    desk.open(two_secret_hands);
    std::string opened;  // the card of whoever lifted the curtain last, until the room looks again
    for (int input = 0; input < 250; ++input) {
        Strings usable;
        const ui::FocusMap reachable(desk.driver().nodes(), desk.driver().bounds());
        std::ranges::copy_if(ids, std::back_inserter(usable), [&](const std::string& id) {
            return reachable.find(id) != nullptr && desk.can_click(id);
        });
        const std::string id = usable.empty() || random.below(8) == 0 ? "" : random.pick(usable);
        if (id == "lift-curtain") opened = desk.says("Aino’s turn") ? "Acorn" : "Gamble";
        if (id == "peek/open") opened = desk.says("Aino wants") ? "Acorn" : "Gamble";
        if (id.empty()) {
            desk.key(ui::keys::escape);
        } else if (random.below(3) == 0 && (id == "close-hand" || id == "do/pass" || id == "menu/close")) {
            desk.focus(id);
            desk.double_key(ui::keys::enter);
        } else {
            desk.click(id);
        }
        if (id == "close-hand" || desk.control("menu/close") != nullptr || desk.control("undo/agree") != nullptr)
            opened.clear();
        CAPTURE(input, id, opened);
        for (const std::string card : {"Acorn", "Gamble"}) REQUIRE((card == opened || !desk.says(card)));
    }
}

}  // namespace gamenight::test
