// The window behaves like any other program on the desktop.
#include <SDL.h>
#include <fmt/format.h>

#include "app/screens.hpp"
#include "support/screens/desk.hpp"
#include "ui/main_loop.hpp"

namespace gamenight::test {
namespace {

using namespace ui::keys;

class NameField {
public:
    NameField() { desk.click_all({"kilta/new", "name/1"}); }
    void press(std::initializer_list<ui::Key> keys) {
        for (const ui::Key key : keys) desk.key(key);
    }
    std::string text() const { return *desk.control("name/1")->text; }

    Desk desk;
};

bool shows_picture(Desk& desk, const std::string& ending) {
    return std::ranges::any_of(desk.driver().nodes(), [&](const ui::Node& node) {
        const auto* picture = std::get_if<ui::Picture>(&node.look);
        return picture != nullptr && picture->name.ends_with(ending);
    });
}

}  // namespace

TEST_CASE_METHOD(NameField, "a field has a caret and a selection, which pass over whole letters", "[desktop]") {
    desk.type("Pa\u0308ivi Aho");
    press({home, right, right});
    desk.type("-");
    CHECK(text() == "Pa\u0308-ivi Aho");
    press({backspace, backspace, del});
    CHECK(text() == "Pvi Aho");
    press({end, ui::shift(ui::ctrl(left))});
    desk.type("Oja");
    CHECK(text() == "Pvi Oja");
    press({ui::ctrl({'a'})});
    desk.type("Eero");
    CHECK(text() == "Eero");
    press({right});
    CHECK_FALSE(desk.driver().typing_place());
}

TEST_CASE_METHOD(NameField, "the mouse puts the caret, and selects", "[desktop]") {
    desk.type("Ville");
    desk.drag("name/1", {-400, 0});
    desk.type("x");
    CHECK(text() == "x");
    desk.type(" z");
    desk.double_click("name/1");
    desk.type("y");
    CHECK(text() == "x y");
}

TEST_CASE_METHOD(NameField, "what is pasted becomes one line that fits the field", "[desktop]") {
    SDL_SetHint(SDL_HINT_VIDEODRIVER, "dummy");
    REQUIRE(SDL_VideoInit(nullptr) == 0);
    SDL_SetClipboardText("Aino\nja Eero ja kaikki muutkin");
    press({ui::ctrl({'v'})});
    CHECK(text() == "Aino ja Eero ja kaik");
    press({ui::shift(ui::ctrl(left)), ui::ctrl({'x'}), home, ui::ctrl({'v'})});
    CHECK(text() == "kaikAino ja Eero ja ");
    SDL_VideoQuit();
}

TEST_CASE_METHOD(NameField, "an input method's unfinished letters are shown, and its keys are its own", "[desktop]") {
    desk.type("P");
    SDL_Event event{};
    event.edit = {.type = SDL_TEXTEDITING, .text = "ai"};
    desk.driver().handle(event);
    press({backspace, enter});
    CHECK(desk.says("Pai"));
    CHECK(text() == "P");
    desk.type("ä");
    CHECK(text() == "Pä");
    CHECK_FALSE(desk.says("Päai"));
}

TEST_CASE("text input is on only in a field, and the screensaver only off at a table", "[desktop][threads]") {
    Desk desk;
    ui::MainLoop loop(desk.app(), platform::resource_folder() / "assets", ui::Size{640, 360});
    const auto after = [&](const auto& change) {
        change();
        loop.driver().rebuild();
        loop.turn({});
        return std::pair<bool, bool>(SDL_IsTextInputActive(), SDL_IsScreenSaverEnabled());
    };
    CHECK(after([] {}) == std::pair(false, true));
    CHECK(after([&] { desk.app().show_rules(); }) == std::pair(true, true));
    CHECK(after([&] { desk.app().games().front()->quick_start(desk.app()); }) == std::pair(false, false));
}

TEST_CASE("a window fits its display with a title bar, and opens where it was", "[desktop]") {
    using ui::place_window;
    using ui::WindowPlace;
    const WindowPlace small = GENERATE(WindowPlace{0, 0, 1366, 728}, WindowPlace{0, 27, 1024, 573});
    const WindowPlace first = place_window(std::nullopt, {small});
    CHECK(first.y >= small.y + 32);
    CHECK(first.y + first.h <= small.y + small.h);
    CHECK(first.x + first.w <= small.w);
    const WindowPlace on_second{2000, 100, 1500, 900, true};
    CHECK(place_window(on_second, {small, {1366, 0, 2560, 1440}}) == on_second);
    const WindowPlace unplugged = place_window(on_second, {small});
    CHECK(unplugged.x + unplugged.w <= small.w);
    Desk desk;
    desk.app().remember(on_second);
    desk.restart();
    CHECK(desk.app().window_place() == on_second);
}

TEST_CASE("a touchpad scrolls by its distance and not by its events", "[desktop]") {
    Desk by_wheel;
    Desk by_pad;
    by_wheel.click("rules");
    by_pad.click("rules");
    by_wheel.wheel("reference/search", -2);
    for (int event = 0; event < 16; ++event) by_pad.wheel("reference/search", -0.125F);
    CHECK(by_pad.texts() == by_wheel.texts());
}

TEST_CASE("the file chooser opens what can be dropped", "[desktop]") {
    Desk desk;
    const TemporaryFolder folder;
    create_directory(folder / "pelit");
    folder.write("pelit/ilta.json", R"({"position": {"game": "kilta", "players": [{"name": "Aino"}, {}]}})");
    folder.write("pelit/" + std::string(200, 'W') + ".json", "{");
    desk.key(ui::ctrl({'o'}));
    desk.click("files/path");
    desk.key(ui::ctrl({'a'}));
    desk.type(folder.path().string());
    desk.click_all({"files/go", "files/entry/pelit"});
    desk.check_layouts();
    desk.click("files/entry/ilta.json");
    CHECK(desk.can_click("lift-curtain"));
}

TEST_CASE("set-up shows what a pack changes, with a switch", "[desktop]") {
    Desk desk;
    const TemporaryFolder folder;
    desk.drop(folder.write("house.json", R"({"format": 1, "game": "wilds", "rules": {"jump_cost": 9}})"));
    desk.click("warning");
    desk.check_layouts();
    desk.click("wilds/new");
    desk.check_layouts();
    desk.click("wilds/packs");
    CHECK(desk.says("jump_cost = 9"));
    desk.check_layouts();
    const bool stays_on = GENERATE(true, false);
    for (std::size_t row = 1; !stays_on && desk.can_click(play::path("packs/switch", row)); ++row)
        desk.click(play::path("packs/switch", row));
    desk.click_all({"back", "start"});
    CHECK((desk.saved_game<Wilds>().state().rules().jump_cost == 9) == stays_on);
}

TEST_CASE("set-up names a set that is too small for anyone to finish", "[desktop]") {
    Desk desk(library_with({test_file("faults/small-sets-pack.json")}), app::all_screens());
    desk.click_all(
        {"kilta/new", "set/macaws", "set/pandas", "set/squirrels", "box/3", "set/moles", "set/newts", "set/wrens"});
    CHECK(desk.says("The smallest set is Moles"));
    desk.check_layouts();
}

TEST_CASE("a giant's art shows without a scene, and a refused picture is named and has a stand-in", "[desktop]") {
    Desk desk;
    const TemporaryFolder folder;
    const bool is_sound = GENERATE(true, false);
    folder.write("oak.svg", fmt::format(R"(<svg viewBox="0 0 4 3"><{} width="4" height="3"/></svg>)",
                                        is_sound ? "rect" : "image"));
    desk.drop(folder.write(
        "oak.json",
        R"({"format": 1, "game": "wilds", "giants": [{"id": "oak", "name": "Oak", "art": "oak.svg", "map": ["o", "="],
    "crystals": [{"at": "a2", "value": 1}], "threats": [{"id": "t", "name": "T", "calm": {}, "enraged": {}}]}]})"));
    CHECK(desk.says("oak.svg: this SVG has") != is_sound);
    CHECK(desk.says("New in set-up: Oak"));
    desk.click_all({"warning", "wilds/new"});
    desk.click_on_any_page("giant/oak", "giants");
    desk.click("start");
    CHECK(shows_picture(desk, "oak.svg") == is_sound);
}

TEST_CASE("a set that is too large to deal is named in set-up, and Watch goes without it", "[desktop]") {
    Desk desk(library_with({test_file("faults/large-set-pack.json")}), app::all_screens());
    desk.click_all({"kilta/new", "set/macaws", "box/3", "set/big0"});
    CHECK_THAT(desk.control("start")->refusal, contains("The largest is Big"));
    for (int games = 0; games < 20; ++games) {
        desk.app().show_menu();
        desk.driver().rebuild();
        desk.click_all({"watch", "watch/kilta"});
        CHECK(desk.can_click("watch/run"));
    }
}

TEST_CASE("a window that was moved and closed opens there again", "[desktop][threads]") {
    Desk desk;
    const auto in_window = [&](const auto& use) {
        SDL_SetHint(SDL_HINT_VIDEODRIVER, "dummy");
        ui::MainLoop loop(desk.app(), platform::resource_folder() / "assets");
        SDL_Window* window = SDL_GetWindowFromID(1);
        REQUIRE(window != nullptr);
        // This driver never says that a window has been shown.
        SDL_Event shown{.window = {.type = SDL_WINDOWEVENT, .windowID = 1, .event = SDL_WINDOWEVENT_EXPOSED}};
        SDL_PushEvent(&shown);
        loop.turn({});
        use(window);
        loop.turn({});
        SDL_Event quit{.type = SDL_QUIT};
        SDL_PushEvent(&quit);
        loop.run();
    };
    in_window([](SDL_Window* window) {
        SDL_SetWindowSize(window, 980, 600);
        SDL_SetWindowPosition(window, 20, 60);
    });
    desk.restart();
    in_window([](SDL_Window* window) {
        ui::WindowPlace place;
        SDL_GetWindowPosition(window, &place.x, &place.y);
        SDL_GetWindowSize(window, &place.w, &place.h);
        CHECK(place == ui::WindowPlace{20, 60, 980, 600});
    });
}

}  // namespace gamenight::test
