#include "games/kilta/screens/positions.hpp"
#include "support/screens/desk.hpp"

namespace gamenight::test {
namespace {

std::string saved_kilta(const Desk& desk, const std::string& field) {
    return compact(look_up(report_of(desk.saved_game<Kilta>()), field));
}

TEST_CASE("a market card comes with a payment that spares the next stack", "[kilta]") {
    Desk desk;
    desk.open(rich_table(R"("gamble", "junk", "junk", "junk")"));
    desk.click_all({"lift-curtain", "market/1"});
    CHECK(desk.says("Paying 3 of 3"));
    desk.click("do/buy");
    CHECK(saved_kilta(desk, "p1.discard") == R"(["junk","junk","junk","junk","sabotage","cookies"])");
}

TEST_CASE("the hand shows when a stack can be built, and B twice builds it", "[kilta]") {
    Desk desk;
    desk.open(rich_table(R"("junk", "cookies", "acorn")"));
    desk.click("lift-curtain");
    CHECK_FALSE(desk.says("You can build"));
    CHECK_FALSE(desk.can_click("next-stack"));

    desk.open(rich_table(R"("junk", "cookies", "acorn", "shattered-relic")"));
    desk.key({'o'});
    CHECK(desk.says("You can build stack 5"));
    desk.key({'b'});
    desk.key({'b'});
    CHECK(desk.saved_game<Kilta>().state().players[0].stall.back().size() == 2);
}

TEST_CASE("on a television B blanks the screen, and Shift+B builds", "[kilta]") {
    Desk desk;
    desk.open(R"("game": "kilta", "players": [{"hand": ["swift-broker"]}, {}])");
    desk.click("lift-curtain");
    desk.key(ui::keys::function(5));
    for (int press = 0; press < 4; ++press) desk.key({'b'});
    CHECK(desk.control("hand/1") != nullptr);
    for (int press = 0; press < 2; ++press) desk.key(ui::shift({'b'}));
    CHECK(desk.saved_game<Kilta>().state().player(p1).stall.size() == 1);
}

TEST_CASE("Q goes through what can be afforded, and E buys", "[kilta]") {
    Desk desk;
    desk.open(rich_table(R"("junk", "junk", "junk", "junk")"));
    desk.key(ui::keys::tab);
    for (const char key : {'o', 'q', 'q'}) desk.key({key});
    CHECK(desk.driver().focus() == "market/1");
    CHECK(desk.says("Buy Cookies?"));
    desk.key({'e'});
    CHECK(desk.saved_game<Kilta>().state().turn == 2);
}

TEST_CASE("the last turn tells what was done to you, and the deck shows the card as unknown", "[kilta]") {
    Desk desk;
    desk.open(rich_table(R"("rotten-food", "blindfold")"), {"play rotten-food p2 blindfold", "discard"});
    CHECK(desk.says("Played Rotten Food"));
    CHECK_THAT(desk.control("last-turn/1/1")->tip, contains("went into Eero’s deck"));
    CHECK_FALSE(desk.says("Blindfold"));
    desk.click_all({"lift-curtain", "deck"});
    CHECK(desk.says("Unknown, no. 1"));
    CHECK(desk.says("Accordion"));
    CHECK(desk.says("× 2"));
    CHECK_FALSE(desk.says("Blindfold"));
}

TEST_CASE("an undo keeps your own hand on show, and curtains another's", "[kilta]") {
    Desk desk;
    desk.open(rich_table(R"("flashy-show", "blindfold")"));
    desk.click_all({"lift-curtain", "hand/1", "do/play", "undo"});
    CHECK(desk.says("Flashy Show"));
    CHECK(desk.can_click("hand/2"));
    desk.click_all({"redo", "do/pass", "lift-curtain", "undo", "undo/agree"});
    CHECK(desk.can_click("lift-curtain"));
    CHECK_FALSE(desk.says("Blindfold"));
    CHECK_FALSE(desk.says("Gamble"));
}

TEST_CASE("the rules are a click away from Kilta's table, and F2 opens the one behind a refusal", "[kilta]") {
    Desk desk;
    desk.open(rich_table(R"("gamble", "junk")"));
    desk.click("lift-curtain");
    const Strings table = desk.texts();
    desk.click("rules");
    const Strings first_page = desk.texts();
    CHECK(first_page != table);
    desk.right_click();
    // The whole room may have come to read.
    CHECK(desk.control("hand/1") == nullptr);
    desk.click("lift-curtain");
    desk.hover("market/4");
    desk.key(ui::keys::function(2));
    CHECK(desk.texts() != first_page);
    CHECK(desk.says("Buying"));
}

TEST_CASE("the parts of Kilta's table have ids to be pointed at", "[kilta]") {
    Desk desk;
    desk.open(rich_table(R"("junk")"));
    desk.click("lift-curtain");
    for (const char* id : {"market", "market/2", "price/2", "market-deck", "bin", "stall", "stack/3/2", "next-stack",
                           "prompt", "hand", "hand/1", "deck", "discard", "seat/2", "stall/2", "discard/2"}) {
        INFO(id);
        CHECK(desk.control(id) != nullptr);
    }
}

/// What the motion draws, a tenth of a second apart, until it comes to rest.
Strings film_of(Desk& desk) {
    Strings film;
    for (int frames = 0; desk.driver().motion().is_moving(); ++frames) {
        REQUIRE(frames < 60);
        for (const auto& [node, pose] : desk.driver().frame()) {
            const auto* picture = std::get_if<ui::Picture>(&node->look);
            const auto* label = std::get_if<ui::Label>(&node->look);
            if (picture == nullptr && label == nullptr) continue;
            film.push_back(fmt::format("{} {} {}", picture ? picture->name : text::join(label->lines, " "),
                                       pose.shift.x, pose.shift.y));
        }
        desk.wait(ui::Time(100));
    }
    return film;
}

TEST_CASE("Kilta's events are seen and heard, and the next move need not wait for them", "[kilta]") {
    using enum ui::Sound;
    Desk desk;
    desk.open(rich_table(R"("bold-haggler", "gamble")"));
    desk.click("lift-curtain");
    CHECK_FALSE(film_of(desk).empty());
    desk.sounds();
    desk.click_all({"hand/1", "do/use"});
    CHECK(std::ranges::count(desk.sounds(), die) == 1);
    REQUIRE(desk.driver().motion().is_moving());
    desk.click_all({"lift-curtain", "market/0", "do/buy"});
    const std::vector<ui::Sound> heard = desk.sounds();
    CHECK(std::ranges::count(heard, coin) == 1);
    CHECK(std::ranges::count(heard, card) > 3);
    CHECK(desk.saved_game<Kilta>().state().turn == 2);
    CHECK_FALSE(film_of(desk).empty());
}

TEST_CASE("no card in flight shows a face that the viewer may not see", "[kilta]") {
    const auto film_after = [](const std::string& hand, std::string_view second_hand, const Strings& clicks) {
        Desk desk;
        desk.open(rich_table(hand, second_hand));
        desk.click_all(clicks);
        return film_of(desk);
    };
    const std::string_view others = R"("gamble", "junk")";
    SECTION("as the curtain falls on cards that are still in the air") {
        const Strings clicks{"lift-curtain", "hand/1", "do/play", "option/seat/3", "hand/2",
                             "lift-curtain", "hand/1", "do/play", "option/seat/2", "hand/2"};
        const Strings film = film_after(R"("rotten-food", "acorn", "blindfold", "charm")", others, clicks);
        CHECK_FALSE(film.empty());
        CHECK(film == film_after(R"("rotten-food", "spyglass", "blindfold", "gamble")", others, clicks));
    }
    SECTION("as another player's hand is played on") {
        const Strings clicks{"lift-curtain", "hand/1", "do/play", "option/seat/2", "hand/2"};
        const Strings film = film_after(R"("rotten-food", "acorn")", others, clicks);
        CHECK_FALSE(film.empty());
        CHECK(film == film_after(R"("rotten-food", "acorn")", R"("accordion", "spyglass")", clicks));
    }
}

}  // namespace
}  // namespace gamenight::test
