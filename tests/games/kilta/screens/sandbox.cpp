#include "support/screens/desk.hpp"

namespace gamenight::test {
namespace {

std::string sandbox_field(const Desk& desk, const std::string& key) {
    return compact(look_up(report_of(desk.saved_game<Kilta>()), key));
}

TEST_CASE("a combination is laid out in the sandbox and played, by mouse or by keys only", "[kilta][sandbox]") {
    Desk desk;
    if (GENERATE(false, true)) desk.unplug_mouse();
    desk.click_all({"kilta/sandbox", "start", "sandbox/hand/clear", "sandbox/box/bold-haggler", "sandbox/hand",
                    "sandbox/roll/3", "sandbox/box/cookies", "sandbox/stall/3", "sandbox/close", "hand/1", "do/use",
                    "hand/1", "do/build"});
    CHECK(sandbox_field(desk, "p1.stall") == R"([["junk"],["junk"],["cookies"],["bold-haggler"]])");
    CHECK(desk.says("Your turn, Player 2"));
    CHECK_FALSE(desk.saved_game<Kilta>().counts_in_records());
    desk.check_nothing_clipped();
}

TEST_CASE("the sandbox moves the very card that was picked, and its edits undo, log and load", "[kilta][sandbox]") {
    Desk desk;
    desk.click_all({"kilta/sandbox", "start", "sandbox/deck/clear"});
    for (const char* card : {"sandbox/box/junk", "sandbox/box/acorn", "sandbox/box/junk"})
        desk.click_all({card, "sandbox/deck"});
    desk.click_all({"sandbox/deck/3", "sandbox/seat/2", "sandbox/discard"});
    CHECK(sandbox_field(desk, "p1.deck") == R"(["junk","acorn"])");
    CHECK(sandbox_field(desk, "p2.discard") == R"(["junk"])");
    desk.click_all({"sandbox/discard/1", "sandbox/box"});
    CHECK(sandbox_field(desk, "p2.discard") == "[]");

    desk.click_all({"sandbox/box/gamble", "undo"});
    CHECK(desk.says("Pick any card."));
    CHECK(sandbox_field(desk, "p2.discard") == R"(["junk"])");
    desk.click("sandbox/turn");

    desk.restart();
    CHECK(std::ranges::count(desk.texts(), "Kilta (edited)") == 1);
    desk.click("resume/1");
    CHECK(desk.says("Your turn, Player 2"));
    CHECK(desk.says("Edit: Player 2 was given the turn."));
    desk.click_all({"undo", "undo", "sandbox/open"});
    CHECK(sandbox_field(desk, "p1.deck") == R"(["junk","acorn","junk"])");
    CHECK(desk.can_click("sandbox/deck/3"));
}

TEST_CASE("only a sandbox can be edited, and not in the middle of a question", "[kilta][sandbox]") {
    Desk desk;
    desk.click_all({"kilta/quick", "lift-curtain"});
    CHECK(desk.control("sandbox/open") == nullptr);
    desk.click_all({"menu", "menu/leave", "kilta/sandbox", "start", "sandbox/box/spyglass", "sandbox/hand",
                    "sandbox/close", "hand/6", "do/play", "sandbox/open", "sandbox/box/acorn"});
    CHECK(desk.control("sandbox/hand")->rule == "kilta.refused.answer-first");
    desk.right_click();
    desk.right_click();
    CHECK(desk.can_click("option/card/1"));
}

TEST_CASE("a crowded sandbox fits any window", "[kilta][sandbox][layout]") {
    Desk desk;
    desk.click_all({"kilta/sandbox", "seats/4"});
    for (const char* name : {"name/1", "name/2", "name/3", "name/4"}) {
        desk.click(name);
        desk.type(std::string("Wilhelmiinamargaret") + name[5]);
    }
    desk.click("start");
    desk.check_layouts();
    for (int cards = 0; cards < 10; ++cards) desk.click_all({"sandbox/box/junk", "sandbox/hand"});
    for (int cards = 0; cards < 8; ++cards) desk.click_all({"sandbox/box/acorn", "sandbox/stall/7"});
    desk.click("sandbox/box/market-discovery");
    desk.check_layouts();
    desk.click("sandbox/close");
    desk.check_layouts();
}

}  // namespace
}  // namespace gamenight::test
