#include "json/files.hpp"
#include "shell/table/chart.hpp"
#include "support/screens/played_games.hpp"

namespace gamenight::test {
namespace {

constexpr std::string_view acorn_and_gamble = R"("game": "kilta", "players": [
    {"hand": ["acorn"], "deck": ["charm", "junk", "junk", "junk"]}, {"hand": ["gamble"]}])";

TEST_CASE("fair undo says why it stops, and the table can agree to go on behind the curtain", "[shell]") {
    Desk desk;
    desk.unplug_mouse();
    desk.open(acorn_and_gamble);
    desk.click_all({"lift-curtain", "do/pass", "lift-curtain"});
    REQUIRE(desk.says("Gamble"));

    desk.key(ui::ctrl({'z'}));
    CHECK(desk.says("A card has been drawn."));
    desk.check_layouts();
    desk.click("undo/cancel");
    CHECK(desk.saved_game<Kilta>().to_move() == p2);

    desk.key(ui::ctrl({'z'}));
    desk.click("undo/agree");
    CHECK(desk.saved_game<Kilta>().to_move() == p1);
    CHECK(desk.can_click("lift-curtain"));
    CHECK_FALSE(desk.says("Acorn"));
    CHECK_FALSE(desk.says("Gamble"));
    CHECK(desk.says("Everyone agreed to undo"));

    desk.key(ui::ctrl({'y'}));
    CHECK(desk.saved_game<Kilta>().to_move() == p2);
    CHECK_FALSE(desk.says("Gamble"));
}

TEST_CASE("free undo asks nothing and leaves no note", "[shell]") {
    Desk desk;
    desk.click_all({"settings", "settings/undo/1", "settings/close"});
    desk.open(acorn_and_gamble);
    desk.click_all({"lift-curtain", "do/pass"});
    desk.key(ui::ctrl({'z'}));
    CHECK(desk.saved_game<Kilta>().history().now() == 0);
    CHECK_FALSE(desk.says("Everyone agreed"));
}

TEST_CASE("the settings are chosen by keyboard, take effect at once and are remembered", "[shell]") {
    Desk desk;
    desk.unplug_mouse();
    desk.click("settings");
    desk.check_layouts();
    desk.click_all(
        {"settings/text/150", "settings/speed/200", "settings/motion/1", "settings/volume/0", "settings/language/fi"});
    CHECK(desk.says("Asetukset"));
    desk.right_click();
    CHECK(desk.control("settings/close") == nullptr);

    desk.restart();
    const ui::Preferences preferences = desk.app().preferences();
    CHECK(preferences.text_scale == 1.5F);
    CHECK(preferences.speed == 2);
    CHECK(preferences.reduced_motion);
    CHECK(preferences.volume == 0);
    CHECK(desk.says("Uusi peli"));
}

TEST_CASE("the sheet of keys opens anywhere", "[shell]") {
    Desk desk;
    const ui::Key key = GENERATE(ui::keys::function(1), ui::Key{'?'});
    desk.key(key);
    CHECK(desk.says("Move the focus"));
    desk.check_layouts();
    desk.key(key);
    CHECK_FALSE(desk.says("Move the focus"));
}

TEMPLATE_TEST_CASE("the last move brings the ending, its chart and a record under each name", "[shell]", Kilta, Wilds) {
    TypedSession<TestType> game = played_game<TestType>();
    game.go_to(game.history().now() - 1);
    Desk desk;
    desk.unplug_mouse();
    desk.app().show_game({game, std::nullopt});
    desk.driver().rebuild();
    desk.key(ui::ctrl({'y'}));
    REQUIRE(desk.can_click("ending/rematch"));
    CHECK(desk.says(std::same_as<TestType, Kilta> ? "Stacks built" : "Crystal points left"));
    for (const char* mark : {"mark-circle", "mark-square", "mark-triangle", "mark-cross"})
        CHECK(std::ranges::count_if(desk.picture(), [&](const std::string& node) { return node.ends_with(mark); }) > 1);
    desk.check_layouts();

    desk.click("ending/menu");
    desk.restart();
    desk.app().set_language(Language::english);
    desk.click_all({"results", "player/4"});
    CHECK(desk.says(long_name(p3)));
    CHECK(desk.says(" of 1"));
    desk.check_layouts();
}

TEST_CASE("a chart has a point for every turn, and ends where the game did", "[shell]") {
    const TypedSession<Kilta> game = played_game<Kilta>();
    const std::vector<shell::Plot> plots = Desk().app().screens_of(game.module()).plots_of(game);
    for (std::size_t at = 0; at < max_seats; ++at) {
        const std::vector<int>& line = plots.at(0).lines.at(at);
        CHECK(std::ssize(line) == game.turn() + 1);
        CHECK(line.front() == 0);
        CHECK(line.back() == shell::count_of(game.state().players[at].stall));
    }
}

TEST_CASE("saved games are listed with their names, and deleted only when that is confirmed", "[shell]") {
    Desk desk;
    desk.unplug_mouse();
    desk.check_layouts();
    desk.click("saves");
    CHECK(desk.says("There are no unfinished games."));
    desk.check_layouts();
    shelve(desk, played_game<Kilta>(20));
    shelve(desk, played_game<Wilds>(20));
    desk.check_layouts();

    desk.click("saves");
    CHECK(desk.says(long_name(p2)));
    CHECK(desk.says("Otso"));
    desk.check_layouts();
    const std::filesystem::path older = desk.saves().at(1);
    desk.click("delete/1");
    desk.check_layouts();
    desk.key(ui::keys::enter);
    CHECK(desk.saves().size() == 2);
    desk.click_all({"delete/1", "deleting/yes"});
    CHECK(desk.saves() == std::vector{older});
    desk.click("resume/1");
    desk.right_click();
    CHECK(desk.can_click("menu/leave"));
    desk.check_layouts();
}

TEST_CASE("a dropped save opens as a copy, and a bad file changes nothing", "[shell]") {
    const TemporaryFolder folder;
    const std::string save = read_text(test_file("saves/kilta-1.json"));
    Desk desk;
    desk.drop(folder.write("lent.json", save));
    desk.click_all({"menu", "sitter/1/easy", "menu/close"});
    CHECK(desk.saves().size() == 1);
    CHECK((read_text(folder / "lent.json") == save));

    desk.drop(folder.write("torn.json", R"({"turns": [)"));
    CHECK(desk.says("torn.json:1: this is not JSON"));
    desk.click("warning");
    CHECK(desk.can_click("menu"));
}

TEST_CASE("a dropped pack joins the library", "[shell]") {
    const TemporaryFolder folder;
    Json pack = read_json_file(platform::resource_folder() / "data" / "wilds" / "giant-01-otso.json");
    pack["giants"].items.at(0)["id"] = "otso-again";
    Desk desk;
    desk.drop(folder.write("again.json", compact(pack)));
    CHECK(desk.says("The pack again.json was added."));
    CHECK(play::content_of<Wilds>(desk.app().library()).giants.find("otso-again"));
}

}  // namespace
}  // namespace gamenight::test
