#include "support/screens/test_clock.hpp"

namespace gamenight::test {
namespace {

/// The controls that a hint marks, found from the white rings drawn round them.
Strings hinted(Desk& desk) {
    Strings ids;
    for (const ui::Node& ring : desk.driver().nodes()) {
        const auto* panel = std::get_if<ui::Panel>(&ring.look);
        if (panel == nullptr || panel->border != ui::white || panel->glow.a == 0) continue;
        for (const ui::Node& node : desk.driver().nodes()) {
            const auto* control = std::get_if<ui::Control>(&node.look);
            if (control != nullptr && node.rect.inset(-4) == ring.rect) ids.push_back(control->id);
        }
    }
    return ids;
}

/// Asks for a hint and clicks what it marks, the turn's own button last, until the move is made.
void follow_hint(Desk& desk, TestClock& clock) {
    desk.click("hint");
    clock.run();
    REQUIRE_FALSE(hinted(desk).empty());
    std::set<std::string> clicked;
    const std::string before = read_text(desk.saves().at(0));
    for (Strings ids = hinted(desk); !ids.empty() && read_text(desk.saves().at(0)) == before; ids = hinted(desk)) {
        std::erase_if(ids, [&](const std::string& id) { return clicked.contains(id); });
        REQUIRE_FALSE(ids.empty());
        const std::string id = std::ranges::min(ids, {}, [](const std::string& each) {
            return each.starts_with("do/") || each.starts_with("action/refill") || each.starts_with("space/");
        });
        desk.click(id);
        // A button starts a new round of questions, which may mark the same things again.
        if (id.starts_with("do/") || id.starts_with("option/") || id.starts_with("aim/")) {
            clicked.clear();
        } else {
            clicked.insert(id);
        }
    }
}

TEST_CASE("the only person left plays on against a bot without passing the screen, and never sees its hand") {
    Desk desk;
    TestClock clock(desk);
    desk.open(
        R"("game": "kilta", "players": [{"hand": ["acorn"]}, {"hand": ["gamble", "gamble", "gamble", "gamble", "gamble"], "deck": ["charm", "charm", "charm", "charm", "charm"]}])");
    desk.click_all({"menu", "sitter/2/easy", "menu/close", "lift-curtain", "do/pass"});
    CHECK(desk.says("Player 2’s turn"));
    CHECK(desk.says("Acorn"));
    CHECK_FALSE(desk.says("Gamble"));
    CHECK_FALSE(desk.can_click("hint"));
    CHECK(clock.run(ui::Time(1)) == 1);
    CHECK(clock.now() > ui::Time(1000));
    CHECK(desk.says("Your turn, Player 1"));
    CHECK_FALSE(desk.says("Charm"));

    desk.restart();
    desk.click_all({"resume/1", "lift-curtain"});
    CHECK(desk.can_click("hint"));
    CHECK(desk.saved_game<Kilta>().seats()[1].bot == sim::Level::easy);
}

TEST_CASE("two people with a bot between them still open their hands in turn") {
    Desk desk;
    TestClock clock(desk);
    desk.open(R"("game": "kilta", "players": [{"hand": ["acorn"]}, {}, {"hand": ["gamble"]}])");
    desk.click_all({"menu", "sitter/2/easy", "menu/close", "lift-curtain", "do/pass"});
    clock.run();

    CHECK(desk.can_click("lift-curtain"));
    CHECK_FALSE(desk.says("Acorn"));
    CHECK_FALSE(desk.says("Gamble"));
}

TEST_CASE("bots finish either game in the window, and a person can take a seat back", "[threads]") {
    Desk desk(Language::finnish);
    TestClock clock(desk);
    desk.click_all({GENERATE("kilta/new", "wilds/new"), "sitter/1/easy", "sitter/2/easy", "start"});
    CHECK(clock.run(ui::Time(5000), 6) == 6);
    desk.click("menu");
    CHECK(clock.run() == 0);
    desk.click_all({"sitter/1/person", "menu/close"});
    clock.run();
    if (desk.can_click("lift-curtain")) desk.click("lift-curtain");
    CHECK(desk.can_click("hint"));
    desk.click_all({"menu", "sitter/1/easy", "menu/close"});
    clock.run();
    CHECK(desk.can_click("ending/rematch"));
    desk.check_nothing_clipped();
}

TEST_CASE("bots play on under the settings and the rules", "[threads]") {
    Desk desk;
    TestClock clock(desk);
    desk.click_all({"kilta/new", "sitter/1/easy", "sitter/2/easy", "start"});
    if (GENERATE(true, false)) {
        desk.click_all({"menu", "menu/settings"});
    } else {
        desk.key(ui::keys::function(2));
    }
    clock.run();
    CHECK(desk.saved_game<Kilta>().is_over());
}

TEST_CASE("a bot waits while a person has a card open, and its own cards are not theirs to play") {
    Desk desk;
    TestClock clock(desk);
    desk.open(R"("game": "wilds", "giant": "dummy", "crystals": {"c6": 2}, "threats": [{"id": "doze"}], "climbers": [
        {"character": "plain", "class": "trainee", "at": "a1", "hand": ["three"], "deck": ["two", "two"]},
        {"character": "plain", "class": "trainee", "at": "b1", "hand": ["three"], "deck": ["two", "two"]}])");
    desk.click_all({"menu", "sitter/1/easy", "menu/close", "card/1/1"});
    CHECK_FALSE(desk.can_click("use/skill"));
    desk.right_click();
    desk.click_all({"card/2/1", "use/skill"});
    CHECK(clock.run() == 0);
    desk.click("space/d1");
    CHECK(clock.run() > 0);
    CHECK(desk.saved_game<Wilds>().to_move() == p2);
}

TEST_CASE("a hint's plan stays while it is followed, and goes when it is left", "[threads]") {
    Desk desk;
    TestClock clock(desk);
    desk.open(R"("game": "wilds", "giant": "otso", "threats": [{"id": "roar"}], "crystals": {"d3": 2}, "climbers": [
        {"character": "aino", "class": "pathfinder", "at": "d1", "hand": ["long-leap"], "deck": ["grit", "grit"], "ability_used": true}])");
    desk.click("hint");
    clock.run();
    desk.click("activate/1");
    CHECK(desk.says("Go to D3 → Strike 2."));
    // It means a jump, but a climb will do.
    desk.click("space/d3");
    CHECK(std::ranges::count(desk.texts(), "Strike 2.") == 1);
    desk.click_all({"undo", "hint"});
    clock.run();
    desk.click("space/c1");
    CHECK(hinted(desk).empty());
}

TEST_CASE("a hint marks the button that spends the focus", "[threads]") {
    Desk desk;
    TestClock clock(desk);
    desk.open(R"("game": "wilds", "giant": "otso", "threats": [{"id": "roar"}], "crystals": {"d3": 3}, "climbers": [
        {"character": "aino", "class": "seer", "at": "d1", "hand": ["trance", "spirit-walk"], "deck": ["grit", "grit"], "focused": true, "ability_used": true}])");
    desk.click("activate/1");
    follow_hint(desk, clock);
    CHECK(desk.saved_game<Wilds>().history().current().move == "skill spirit-walk d3 focus 1");
}

TEST_CASE("clicking what a hint marks makes a move", "[threads]") {
    Desk desk(GENERATE(Language::english, Language::finnish));
    TestClock clock(desk);
    desk.click_all(
        GENERATE(Strings{"kilta/new", "open-hand/1", "open-hand/2", "start", "opening/begin"}, Strings{"wilds/quick"}));
    for (int moves = 0; moves < 8; ++moves) {
        const std::string before = read_text(desk.saves().at(0));
        follow_hint(desk, clock);
        CHECK((read_text(desk.saves().at(0)) != before));
    }
    desk.check_nothing_clipped();
}

}  // namespace
}  // namespace gamenight::test
