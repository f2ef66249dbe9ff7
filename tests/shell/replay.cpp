#include <fmt/format.h>

#include "play/branch.hpp"
#include "support/screens/played_games.hpp"
#include "support/screens/test_clock.hpp"

namespace gamenight::test {
namespace {

TEMPLATE_TEST_CASE("a finished game is replayed by keyboard, and play goes on from it as a new game", "[replay]", Kilta,
                   Wilds) {
    TypedSession<TestType> game = played_game<TestType>();
    Desk desk;
    desk.unplug_mouse();
    shelve(desk, game);
    const std::filesystem::path original = desk.app().saves()->finished().at(0).path;
    const std::string before = read_text(original);
    desk.click_all({"saves", "kind/finished", "replay/1"});
    CHECK(desk.says(fmt::format("Turn 1 of {}", game.turn())));
    CHECK_FALSE(desk.can_click("replay/back"));
    CHECK(desk.driver().focus() == "replay/run");

    desk.click("replay/end");
    CHECK_FALSE(desk.can_click("replay/play-on"));
    desk.click("replay/turn-back");
    desk.check_layouts();
    desk.click_all({"replay/start", "replay/turn-forward", "replay/turn-forward"});
    CHECK(desk.says("Turn 3 of"));
    CHECK_FALSE(desk.can_click("hint"));
    desk.key(ui::ctrl({'z'}));
    desk.click_all({"replay/forward", "replay/forward", "replay/back", "replay/play-on"});
    desk.right_click();
    CHECK(desk.can_click("menu/replay"));

    while (game.turn() > 2) game.go_to(game.history().now() - 1);
    game.go_to(game.history().now() + 2);
    const auto branch = desk.saved_game<TestType>();
    CHECK(written(branch) == written(game));
    CHECK(branch.seats() == game.seats());
    CHECK(branch.id() != game.id());
    CHECK((read_text(original) == before));
}

TEST_CASE("a replay runs by itself, follows the mouse on its timeline, and leads back to the game", "[replay]") {
    Desk desk;
    TestClock clock(desk);
    shelve(desk, played_game<Wilds>(30));
    desk.click_all({"resume/1", "menu", "menu/replay", "replay/run"});
    CHECK(clock.run(ui::Time(500), 2) == 2);
    CHECK(clock.now() > ui::Time(1400));
    CHECK(clock.run() == 28);
    CHECK_FALSE(desk.can_click("replay/forward"));

    desk.click("replay/turn/2");
    CHECK(desk.says("Turn 2 of"));
    desk.drag("replay/knob", {-700, 0});
    CHECK(desk.says("The game begins."));
    desk.click("replay/leave");
    CHECK(desk.can_click("menu/close"));
    CHECK(desk.saved_game<Wilds>().history().now() == 30);
}

TEST_CASE("the replay of an unfinished game of Kilta shows no secret hand", "[replay]") {
    Desk desk;
    desk.open(R"("game": "kilta", "players": [
        {"hand": ["acorn"], "deck": ["charm", "charm", "charm", "charm"]}, {"hand": ["gamble"]}])",
              {"discard", "discard"});
    desk.click_all({"menu", "menu/replay"});
    for (const char* step : {"replay/forward", "replay/forward", "replay/start"}) {
        desk.click(step);
        desk.key({'a'});
        for (const std::string& node : desk.picture()) {
            for (const char* card : {"acorn", "Acorn", "charm", "Charm", "gamble", "Gamble"}) {
                if (node.find(card) != std::string::npos) FAIL_CHECK(node);
            }
        }
    }
    desk.click("menu");
    CHECK(desk.control("open-hands") == nullptr);
    CHECK(desk.control("sitter/1/easy") == nullptr);
}

TEST_CASE("going on from an unfinished game of Kilta keeps what is public and deals the rest afresh", "[replay]") {
    const TypedSession<Kilta> game = played_game<Kilta>(60);
    for (std::size_t entry = 0; entry <= game.history().now(); ++entry) {
        Random random(entry);
        const TypedSession<Kilta> branch(play::branch_at(game, entry, random));
        const kilta::State& old = game.state_after(game.history().start_of_turn(entry));
        REQUIRE(branch.turn() == old.turn);
        REQUIRE(branch.state().market == old.market);
        REQUIRE(branch.state().players[0].discard == old.players[0].discard);
        REQUIRE_FALSE(branch.state().market_deck == old.market_deck);
        REQUIRE_FALSE(play::open_document(branch.save(), library(), english()).rejection);
    }
}

TEST_CASE("a replay opens every hand once the game is over, and before that only a lone person's", "[replay]") {
    const auto open_hands = [](const TypedSession<Kilta>& game) {
        return std::ranges::count_if(play::opened_for_replay(game).seats(), &play::SeatConfig::open_hand);
    };
    CHECK(open_hands(played_game<Kilta>()) == 4);
    TypedSession<Kilta> game = played_game<Kilta>(5);
    CHECK(open_hands(game) == 0);
    for (const Seat seat : {p1, p2, p3}) game.seat_config(seat).bot = sim::Level::easy;
    CHECK(open_hands(game) == 1);
}

}  // namespace
}  // namespace gamenight::test
