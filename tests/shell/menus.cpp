#include <fstream>

#include "app/screens.hpp"
#include "json/files.hpp"
#include "support/screens/desk.hpp"

namespace gamenight::test {
namespace {

TEST_CASE("the menu resumes a game exactly, and a new game never replaces it") {
    Desk desk;
    desk.click_all({"wilds/quick", "space/a1", "space/e1", "activate/1", "menu"});
    desk.hover("menu/leave");
    const Strings before = desk.picture();
    const std::filesystem::path first = desk.saves().at(0);
    desk.click_all({"menu/leave", "kilta/quick", "lift-curtain", "do/pass"});
    REQUIRE(desk.saves().size() == 2);

    desk.click_all({"menu", "menu/language", "menu/language"});
    desk.restart();
    desk.click_all({"saves", desk.saves()[0] == first ? "resume/1" : "resume/2", "menu"});
    desk.hover("menu/leave");
    CHECK(desk.picture() == before);
    desk.click_all({"menu/leave", "saves", desk.saves()[0] == first ? "resume/2" : "resume/1"});
    CHECK(desk.can_click("lift-curtain"));
}

TEST_CASE("the language and full screen can be switched, and are remembered") {
    Desk desk;
    desk.click_all({"settings", "settings/display/1", "settings/close", "kilta/new", "language"});
    CHECK(desk.says("Eläinsetit"));
    desk.restart();
    CHECK(desk.says("Uusi peli"));
    CHECK(desk.app().full_screen());
}

TEST_CASE("set-up says why a game cannot start") {
    Desk desk;
    desk.click_all({"kilta/new", "seats/4", "set/chameleons"});
    CHECK_FALSE(desk.can_click("start"));
    CHECK(desk.says("4 players need exactly 5 sets."));
    desk.click_all({"set/macaws", "first/3", "open-hand/3", "start", "opening/begin"});
    CHECK(desk.says("Your turn, Player 3"));
}

TEST_CASE("a damaged save is listed with its fault and left alone") {
    Desk desk;
    create_directories(desk.user_folder() / "saves");
    std::ofstream(desk.user_folder() / "saves" / "torn.json") << R"({"format": 1, "turns": [)";
    desk.restart();
    CHECK_FALSE(desk.can_click("resume/1"));
    desk.hover("resume/1");
    CHECK(desk.says("torn.json:1: this is not JSON"));
    CHECK(desk.saves().size() == 1);
}

TEST_CASE("when saving fails, the players are told and play goes on") {
    Desk desk;
    std::ofstream(desk.user_folder() / "saves") << "a file where the folder should be";
    desk.click("kilta/quick");
    CHECK(desk.says("The game could not be saved."));
    desk.click_all({"warning", "lift-curtain", "do/pass"});
    CHECK(desk.says("Open my hand"));
}

TEST_CASE("no text is clipped in the menus, in either language or any shape of window") {
    const Language language = GENERATE(Language::english, Language::finnish);
    const ui::Size size = GENERATE(ui::Size{1280, 720}, ui::Size{1024, 768}, ui::Size{3440, 1440});
    Desk desk(language, size);
    desk.click_all({"kilta/new", "seats/4", "quick", "lift-curtain", "menu", "menu/leave", "wilds/new", "seats/4"});

    desk.click_all({"start", "sheet/log", "sheet/close", "menu", "menu/leave"});
    CHECK(desk.says("Otso"));
    desk.check_nothing_clipped();
}

TEST_CASE("the same game gives the same screenshot, and another language another") {
    const TemporaryFolder folder;
    const auto shoot = [&](Language language) {
        shell::App app(library(), app::all_screens(), {.language = language});
        app.show_game(play::open_document(read_json_file(test_file("saves/kilta-1.json")), library(), english()));
        ui::save_screenshot(app, platform::resource_folder() / "assets", {480, 270}, folder / "shot.png");
        return read_text(folder / "shot.png");
    };
    const std::string first = shoot(Language::english);
    CHECK(first.starts_with("\x89PNG"));
    CHECK((first == shoot(Language::english)));
    CHECK((first != shoot(Language::finnish)));
}

TEST_CASE("text that cannot fit is cut short and says so") {
    const ui::Label label = fonts().fit("Pitkä nimi, joka ei mahdu mihinkään", {.size = 20}, 80, 24);
    CHECK(label.clipped);
    CHECK(label.lines.at(0).ends_with("…"));
    CHECK_FALSE(fonts().fit("Aino", {.size = 20}, 80, 24).clipped);
}

TEST_CASE("a name too wide for its line is broken, but an ordinary word never is") {
    const ui::Label name = fonts().fit("WMWMWMWMWMWMWMWMWMWM", {.size = 20}, 200, 100);
    CHECK_FALSE(name.clipped);
    CHECK(text::join(name.lines, "") == "WMWMWMWMWMWMWMWMWMWM");
    CHECK(fonts().fit("Chapters", {.size = 20}, 40, 100).clipped);
}

}  // namespace
}  // namespace gamenight::test
