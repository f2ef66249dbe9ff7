// Input acts only on what the player has had time to see, and an overlay takes all of it.
#include <SDL.h>

#include "support/screens/desk.hpp"
#include "support/screens/test_clock.hpp"
#include "ui/main_loop.hpp"

namespace gamenight::test {
namespace {

void open_climb(Desk& desk) {
    desk.open(
        R"("game": "wilds", "giant": "dummy", "crystals": {"c6": 2}, "threats": [{"id": "doze"}, {"id": "swipe"}], "climbers": [
        {"character": "plain", "class": "trainee", "at": "b2", "hand": ["three"], "deck": ["two", "two", "two", "two", "two"]}])");
}

void send_physical_key(Desk& desk, SDL_Scancode place, SDL_Keycode symbol) {
    SDL_Event event{};
    event.key = {.type = SDL_KEYDOWN, .keysym = {.scancode = place, .sym = symbol}};
    desk.driver().handle(event);
    desk.app().finish_saving();
}

}  // namespace

TEST_CASE("D twice ends an activation and does no more", "[input]") {
    Desk desk;
    open_climb(desk);
    desk.key({'1'});
    desk.double_key({'d'});
    CHECK(desk.can_click("action/refill"));
}

TEST_CASE("what is typed over the rules is a search, and Escape leaves them", "[input]") {
    Desk desk;
    open_climb(desk);
    desk.click("activate/1");
    desk.key(ui::keys::function(2));
    if (GENERATE(false, true)) desk.click("article/rule/goal");
    for (const char letter : std::string_view("can i rest here")) desk.key({letter});
    CHECK(*desk.control("reference/search")->text == "can i rest here");
    desk.key(ui::keys::escape);
    CHECK(desk.can_click("action/end"));
}

TEST_CASE("no digit lets go in a climber's pop-up", "[input]") {
    Desk desk;
    open_climb(desk);
    desk.click("climber/1");
    desk.key({'2'});
    CHECK(desk.control("action/fall") == nullptr);
    desk.key({'f'});
    CHECK(desk.can_click("action/fall"));
}

TEST_CASE("a rival keeps their key while several are picked", "[input]") {
    Desk desk;
    desk.open(
        R"("game": "kilta", "players": [{"hand": ["nuisance"]}, {"hand": ["junk"]}, {"hand": ["junk"]}, {"hand": ["junk"]}])");
    desk.click_all({"lift-curtain", "hand/1", "do/play"});
    desk.key({'1'});
    desk.key({'2'});
    const auto game = desk.saved_game<Kilta>();
    CHECK(game.history().current().move == "play nuisance p2 p3");
}

TEST_CASE("a lesson does not run on behind its menu", "[input]") {
    Desk desk;
    desk.drop(test_file("saves/tour-1.json"));
    desk.click("menu");
    desk.key(ui::keys::page_down);
    // A clicker has no other key to close it with.
    CHECK(desk.control("menu/close") == nullptr);
    CHECK(desk.says("Welcome to Kilta!"));
}

TEST_CASE("a held question mark opens the keys once", "[input]") {
    Desk desk;
    for (const int repeat : {0, 1}) {
        SDL_Event event{};
        event.key = {
            .type = SDL_KEYDOWN, .repeat = static_cast<Uint8>(repeat), .keysym = {.sym = '/', .mod = KMOD_LSHIFT}};
        desk.driver().handle(event);
        event.text = {.type = SDL_TEXTINPUT, .text = "?"};
        desk.driver().handle(event);
    }
    CHECK(desk.can_click("keys/close"));
}

TEST_CASE("shortcuts work on the numpad, and on French and Russian layouts", "[input]") {
    Desk desk;
    open_climb(desk);
    const auto [place, symbol] = GENERATE(std::pair<SDL_Scancode, SDL_Keycode>{SDL_SCANCODE_KP_1, SDLK_KP_1},
                                          std::pair<SDL_Scancode, SDL_Keycode>{SDL_SCANCODE_1, '&'});
    send_physical_key(desk, place, symbol);
    REQUIRE(desk.can_click("action/end"));
    send_physical_key(desk, SDL_SCANCODE_E, U'у');
    CHECK(desk.saved_game<Wilds>().state().turn == 2);
}

TEST_CASE("a hint's ring does not show through the large log", "[input][threads]") {
    Desk desk;
    desk.open(R"("game": "kilta", "players": [{"hand": ["junk", "junk", "junk", "junk", "junk"]}, {}],
        "market": ["cookies", "cookies", "cookies", "cookies", "cookies"], "market_deck": ["acorn"])");
    const auto rings = [&] {
        return std::ranges::count_if(desk.driver().nodes(), [](const ui::Node& node) {
            const auto* panel = std::get_if<ui::Panel>(&node.look);
            return panel != nullptr && panel->border == ui::white && panel->glow.a > 0;
        });
    };
    desk.click_all({"lift-curtain", "hint"});
    TestClock(desk).run();
    REQUIRE(rings() > 0);
    desk.key({'l'});
    CHECK(rings() == 0);
}

TEST_CASE("a click that only gives the window the focus is not passed on", "[input][threads]") {
    Desk desk;
    const ui::MainLoop loop(desk.app(), platform::resource_folder() / "assets", ui::Size{640, 360});
    CHECK(SDL_GetHintBoolean(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, SDL_FALSE) == SDL_FALSE);
}

}  // namespace gamenight::test
