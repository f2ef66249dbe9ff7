// A result is true, and counts once.
#include "support/screens/desk.hpp"
#include "support/screens/test_clock.hpp"

namespace gamenight::test {
namespace {

void open_one_move_from_a_win(Desk& desk) {
    desk.open(
        R"("game": "kilta", "players": [{"name": "Aino", "hand": ["spyglass", "spyglass"], "stall": [["junk"], ["junk"],
        ["junk"], ["junk"], ["junk"], ["junk"], ["junk"]]}, {"name": "Eero"}], "market": ["acorn", "acorn", "acorn", "acorn", "acorn"],
        "market_deck": ["cookies", "gamble"])");
}

const Strings winning_clicks{"lift-curtain", "do/build", "do/build"};

}  // namespace

TEST_CASE("playing on from a replay is marked, and stays out of the totals", "[records]") {
    Desk desk;
    open_one_move_from_a_win(desk);
    desk.click_all(winning_clicks);
    desk.click_all({"ending/replay", "replay/play-on"});
    desk.click_all(winning_clicks);
    CHECK(desk.says("a branch of another game"));
    desk.click_all({"ending/menu", "saves", "kind/finished"});
    CHECK(desk.says("Kilta (branch)"));
    desk.key(ui::keys::escape);
    desk.click("results");
    CHECK(desk.says("Won 1 of 1"));
    CHECK(desk.says("a branch of another game"));
    desk.check_layouts();
}

TEST_CASE("a game that bots finished for people is shown, and its rematch is the people's", "[records]") {
    Desk desk;
    open_one_move_from_a_win(desk);
    desk.click_all({"menu", "sitter/1/easy", "sitter/2/easy", "menu/close"});
    TestClock(desk).run();
    desk.click("ending/rematch");
    CHECK(play::people_among(desk.saved_game<Kilta>().seats()).size() == 2);
    desk.click_all({"menu", "menu/leave", "results"});
    CHECK(desk.says("Aino"));
    CHECK(desk.says("a bot played for a person"));
    CHECK_FALSE(desk.says("Won 1 of 1"));
}

TEST_CASE("a person who takes a bot's seat wins for the record only by making at least half of its moves",
          "[records]") {
    const int bots_moves = GENERATE(1, 2);
    play::Session game = play::open_document(json(R"({"position": {"game": "kilta", "players": [
        {"hand": ["spyglass", "spyglass"], "stall": [["junk"], ["junk"], ["junk"], ["junk"], ["junk"], ["junk"], ["junk"]]},
        {}]}})"),
                                             library(), english())
                             .session;
    game.set_seats({{.bot = sim::Level::easy}, {.name = "Eero"}});
    play::Match match(std::move(game), 1);
    const auto play = [&](const std::string& move) {
        REQUIRE_FALSE(match.submit(play::Sender::script(), move, match.serial()));
    };
    for (int turn = 0; turn < 2 * bots_moves; ++turn) play("discard");
    match.set_seat(p1, {.name = "Aino"});
    play("build spyglass spyglass");
    REQUIRE(match.game().is_over());
    CHECK(storage::record_of(match.game(), {"Aino", "Eero"}, 0).counts() == (bots_moves == 1));
}

TEST_CASE("a bot's win does not become a person's after the end", "[records]") {
    play::Session game = game_at<Kilta>(R"("game": "kilta", "players": [
        {"hand": ["spyglass", "spyglass"], "stall": [["junk"], ["junk"], ["junk"], ["junk"], ["junk"], ["junk"], ["junk"]]}, {}])");
    game.set_seats({{.bot = sim::Level::easy}, {.name = "Eero"}});
    play::Match match(std::move(game), 1);
    REQUIRE_FALSE(match.submit(play::Sender::script(), "build spyglass spyglass", match.serial()));
    match.set_seat(p1, {.name = "Aino"});
    CHECK_FALSE(storage::record_of(match.game(), {"Aino", "Eero"}, 0).counts());
}

TEST_CASE("a result that counts is not replaced by one that does not", "[records]") {
    Desk desk;
    open_one_move_from_a_win(desk);
    desk.click_all(winning_clicks);
    desk.click_all({"undo", "menu", "sitter/1/easy", "menu/close", "bots/go-on"});
    TestClock(desk).run();
    REQUIRE(desk.says("a bot played for a person"));
    REQUIRE(desk.app().records().games()->size() == 1);
    CHECK(desk.app().records().games()->front().counts());
}

TEST_CASE("undoing a finished game leaves its archive", "[saves]") {
    Desk desk;
    open_one_move_from_a_win(desk);
    desk.click_all(winning_clicks);
    desk.click("undo");
    CHECK(desk.app().saves()->unfinished().size() == 1);
    CHECK(desk.app().saves()->finished().size() == 1);
    desk.key(ui::ctrl({'y'}));
    CHECK(desk.app().saves()->unfinished().empty());
    CHECK(desk.app().saves()->finished().size() == 1);
    CHECK(desk.app().records().games()->size() == 1);
}

TEST_CASE("a game that is undone and ends otherwise keeps both endings, and counts once", "[saves]") {
    Desk desk;
    open_one_move_from_a_win(desk);
    desk.click_all(winning_clicks);
    const std::string first_ending = read_text(desk.app().saves()->finished().at(0).path);
    desk.click_all({"undo", "lift-curtain", "do/pass", "lift-curtain", "do/pass"});
    desk.click_all(winning_clicks);
    const std::vector<storage::SaveFile> archives = desk.app().saves()->finished();
    CHECK(archives.size() == 2);
    CHECK(std::ranges::count(archives, first_ending, [](const auto& each) { return read_text(each.path); }) == 1);
    CHECK(desk.app().records().games()->size() == 1);

    desk.click_all({"undo", "menu", "menu/leave", "saves", "kind/finished", GENERATE("replay/1", "replay/2")});
    CHECK(desk.can_click("secrets/yes"));
}

TEST_CASE("the archive of a game that is under way again asks the table before it shows the hands", "[saves]") {
    Desk desk;
    open_one_move_from_a_win(desk);
    desk.click_all(winning_clicks);
    desk.click_all({"undo", "menu", "menu/leave", "saves", "kind/finished", GENERATE("replay/1", "resume/1")});
    desk.check_layouts();
    desk.click_all({"secrets/no", "replay/1", "secrets/yes"});
    CHECK(desk.says("Spyglass"));
}

TEST_CASE("an undo in an archive leaves the game that has gone on as it is", "[saves]") {
    Desk desk;
    open_one_move_from_a_win(desk);
    desk.click_all(winning_clicks);
    desk.click_all({"undo", "lift-curtain", "do/pass", "menu", "menu/leave"});
    const std::filesystem::path live = desk.app().saves()->unfinished().at(0).path;
    const std::string before = read_text(live);
    desk.click_all({"saves", "kind/finished", "resume/1", "secrets/yes", "undo"});
    desk.key(ui::ctrl({'y'}));
    CHECK(read_text(live) == before);
}

TEST_CASE("the app asks after work that a build has started", "[saves]") {
    Desk desk;
    for (int game = 0; game < 2; ++game) {
        open_one_move_from_a_win(desk);
        desk.click_all(winning_clicks);
    }
    desk.click_all({"ending/menu", "saves"});
    desk.control("kind/finished")->action();
    desk.driver().rebuild();
    // As the main loop does when no event comes.
    for (ui::Tick tick{.again_in = ui::Time(0)}; tick.again_in;) {
        tick = desk.app().tick({});
        if (tick.changed) desk.driver().rebuild();
    }
    CHECK(desk.can_click("replay/2"));
}

TEST_CASE("a finished save names its winner", "[records]") {
    Desk desk;
    open_one_move_from_a_win(desk);
    desk.click_all(winning_clicks);
    desk.click_all({"ending/menu", "saves", "kind/finished"});
    CHECK(desk.says(english()("results.won-by", {{"name", "Aino"}})));
}

}  // namespace gamenight::test
