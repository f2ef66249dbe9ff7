// What the Wilds table tells before a move, and shows after it.
#include <fmt/format.h>

#include "games/wilds/screens/mouse.hpp"
#include "games/wilds/text/notation.hpp"
#include "games/wilds/text/wording.hpp"

namespace gamenight::test {
namespace {

/// A trainee on the practice dummy, with these further members, and perhaps more climbers after.
std::string dummy_climb(const std::string& threat, std::string_view climber, std::string_view others = "") {
    return whole_giant("dummy", wilds::first_pose, threat) + fmt::format(R"("climbers": [
        {{"name": "Aino", "character": "plain", "class": "trainee", "deck": ["two", "two", "two"], {}}}{}])",
                                                                         climber, others);
}

std::string fresh_climb(std::string_view giant, wilds::Pose pose = wilds::first_pose) {
    return whole_giant(giant, pose) + R"("climbers": [
        {"character": "aino", "class": "warden", "at": "a1", "hand": ["stride"], "deck": ["chip", "chip", "chip"]}])";
}

wilds::Climber first_climber(const Desk& desk) {
    return desk.saved_game<Wilds>().state().climber(p1);
}

ui::Rect rect_of_control(Desk& desk, const std::string& id) {
    for (const ui::Node& node : desk.driver().nodes()) {
        const auto* control = std::get_if<ui::Control>(&node.look);
        if (control != nullptr && control->id == id) return node.rect;
    }
    FAIL("there is no control " << id);
    return {};
}

/// How many of these pictures have their middle on the control.
std::ptrdiff_t pictures_on(Desk& desk, const std::string& id, std::string_view name, float margin = 0) {
    const ui::Rect place = rect_of_control(desk, id).inset(-margin);
    return std::ranges::count_if(desk.driver().nodes(), [&](const ui::Node& node) {
        const auto* picture = std::get_if<ui::Picture>(&node.look);
        return picture != nullptr && picture->name == name && place.contains(node.rect.centre());
    });
}

TEST_CASE("a space shows its cheapest and its safest route, and a click walks the one chosen", "[wilds-table]") {
    const bool safely = GENERATE(false, true);
    Desk desk;
    desk.open(dummy_climb("doze", R"("at": "c1", "hand": ["four"])"), {"activate four"});
    desk.hover("space/c3");
    for (const char* words : {"Cheapest", "Climb ×2", "Take 1 damage.", "Safest", "2 left after this"})
        CHECK(desk.says(words));
    if (safely) desk.key({'w'});
    desk.click("space/c3");
    CHECK(first_climber(desk).at == wilds::read_space("c3"));
    CHECK(first_climber(desk).damage == (safely ? 0 : 1));
    CHECK(desk.saved_game<Wilds>().state().ap == (safely ? 1 : 2));
}

TEST_CASE("the forecast says what each climber would suffer, and marks what would help", "[wilds-table]") {
    Desk desk;
    desk.open(dummy_climb("swipe", R"("at": "c1", "hand": ["two", "four", "red", "red"])",
                          R"(, {"name": "Eero", "character": "plain", "class": "trainee", "at": "d1", "damage": 8,
                                "hand": ["four"], "deck": ["two"], "mushrooms": ["balm"]})"),
              {"activate two"});
    CHECK(desk.control("forecast/1")->tip == "Aino: 2 damage");
    CHECK(desk.control("forecast/2")->tip == "Eero: 2 damage, defeat");
    for (const char* helps : {"card/1/2", "card/1/3", "mushroom/2/1"}) {
        INFO(helps);
        CHECK(pictures_on(desk, helps, "icons/plus") == 1);
    }
    for (const char* idle : {"card/1/1", "card/2/1"}) CHECK(pictures_on(desk, idle, "icons/plus") == 0);
    desk.hover("card/1/2");
    CHECK(desk.says("Aino: no harm"));
    desk.click_all({"card/1/2", "use/skill"});
    CHECK(desk.control("forecast/1") == nullptr);
}

TEST_CASE("a move that would cause a fall or a defeat asks first", "[wilds-table]") {
    const auto [threat, climber, control, warning] =
        GENERATE(table<std::string, std::string, std::string, std::string>({
            {"doze", R"("at": "b2")", "space/a2", "Aino would fall."},
            {"gust", R"("at": "d3")", "action/end", "Aino would fall."},
            {"swipe", R"("at": "c1", "damage": 8)", "action/end", "Aino would be defeated."},
            {"doze", R"("at": "c1", "damage": 9)", "space/c2", "Aino would be defeated."},
        }));
    Desk desk;
    desk.open(dummy_climb(threat, climber + R"(, "hand": ["two"])"), {"activate two"});
    desk.click(control);
    CHECK(desk.says(warning));
    desk.key(ui::keys::escape);
    CHECK_FALSE(desk.says(warning));
    CHECK(desk.saves().empty());
    desk.click_all({control, "risk/agree"});
    CHECK((first_climber(desk).falling || first_climber(desk).defeated));
}

TEST_CASE("letting go needs no second word, and a refusal names its rule", "[wilds-table]") {
    Desk desk;
    desk.open(dummy_climb("doze", R"("at": "d5", "hand": ["two"])"), {"activate two"});
    CHECK(desk.control("action/jump")->rule == "wilds.refused.too-few-ap");
    desk.key({'f'});
    CHECK(first_climber(desk).falling);
}

TEST_CASE("a turn of Wilds takes a few keys, and the focus keeps to the climber", "[wilds-table]") {
    Desk desk;
    desk.open(dummy_climb("doze", R"("at": "d2", "hand": ["two", "four"])"));
    desk.key(ui::keys::tab);
    desk.key({'2'});
    CHECK(desk.driver().focus() == "figure/1");
    desk.key(ui::keys::up);
    CHECK(desk.driver().focus() == "space/d3");
    desk.key(ui::keys::enter);
    CHECK(desk.driver().focus() == "figure/1");
    for (const ui::Key key : {ui::Key{'s'}, {'3'}, {'d'}}) desk.key(key);
    CHECK(desk.driver().focus() == "action/refill");
    for (const ui::Key key : {ui::Key{'1'}, {'e'}}) desk.key(key);
    const wilds::State state = desk.saved_game<Wilds>().state();
    CHECK(state.crystals[*state.crystal_at(*wilds::read_space("d3"))].value == 1);
    CHECK(state.climber(p1).discard.size() == 2);
    CHECK(state.turn == 2);

    desk.key({'a'});
    CHECK(desk.says("All hands"));
    desk.key({'a'});
    CHECK_FALSE(desk.says("All hands"));
}

TEST_CASE("the board zooms about the mouse, pans, and follows the keyboard", "[wilds-table]") {
    Desk desk;
    desk.open(fresh_climb("otso"), {"activate stride"});
    const ui::Rect board = rect_of_control(desk, "board");
    const ui::Rect whole = rect_of_control(desk, "space/h6");
    desk.wheel("space/h6", 2);
    const ui::Rect near = rect_of_control(desk, "space/h6");
    CHECK(near.w >= whole.w * 2);
    CHECK(near.contains(whole.centre()));
    desk.drag("space/h6", {-90, 0});
    CHECK(std::abs(rect_of_control(desk, "space/h6").x - (near.x - 90)) < 3);
    CHECK(desk.saves().empty());

    CHECK_FALSE(board.encloses(rect_of_control(desk, "space/h11")));
    for (int press = 0; press < 6; ++press) desk.key(ui::keys::up);
    CHECK(desk.driver().focus() == "space/h11");
    CHECK(board.encloses(rect_of_control(desk, "space/h11")));
    desk.key({'0'});
    CHECK(rect_of_control(desk, "space/h6") == whole);
}

TEST_CASE("climbs, strikes and threats move and sound, and input does not wait for them", "[wilds-table]") {
    using ui::Sound;
    Desk desk;
    desk.open(dummy_climb("shake", R"("at": "e4", "hand": ["five"])"), {"activate five"});
    CHECK_FALSE(desk.driver().motion().is_moving());
    desk.click("space/e5");
    CHECK(desk.driver().motion().is_moving());
    CHECK(desk.sounds() == std::vector{Sound::step});
    desk.click_all({"action/strike", "strike/1", "action/strike", "strike/1"});
    CHECK(desk.sounds() == std::vector{Sound::strike, Sound::shatter});
    desk.click("action/end");
    CHECK(desk.sounds() == std::vector{Sound::blow, Sound::hurt});
    desk.wait(ui::Time(4000));
    CHECK_FALSE(desk.driver().motion().is_moving());
    desk.click_all({"undo", "undo/agree"});
    CHECK(desk.sounds() == std::vector{Sound::undo});
    CHECK(desk.can_click("redo"));
}

TEST_CASE("the board shows what a giant has changed on it", "[wilds-table]") {
    const wilds::Content& content = play::content_of<Wilds>(library());
    const auto giant = [&](std::string_view id) -> const wilds::Giant& {
        return content.giants[*content.giants.find(id)];
    };
    const auto id_of = [](wilds::Space space) { return shell::path("space", spell(space)); };
    Desk desk;
    SECTION("a later pose, with the crystals where it has them") {
        desk.open(fresh_climb("kokko", wilds::Pose{1}));
        CHECK(pictures_on(desk, "board", "wilds/giants/kokko-2") == 1);
        for (const wilds::Crystal& crystal : giant("kokko").crystals_in(wilds::Pose{1})) {
            if (!crystal.blighted) CHECK(pictures_on(desk, id_of(crystal.at), "wilds/pieces/crystal") == 1);
        }
        CHECK(desk.says(wilds::describe_rules(content, giant("kokko"), english()).back()));
    }
    SECTION("seals and passages") {
        desk.open(fresh_climb("vipunen"));
        for (const wilds::Crystal& crystal : giant("vipunen").crystals)
            CHECK(pictures_on(desk, id_of(crystal.at), "wilds/pieces/seal") == (crystal.order > 1 ? 1 : 0));
        const wilds::Passage passage = giant("vipunen").passages.front();
        CHECK(pictures_on(desk, id_of(passage[1]), "wilds/pieces/passage") == 1);
        desk.hover(id_of(passage[0]));
        CHECK(desk.says("one climb takes you to " + wilds::label(passage[1])));
    }
    SECTION("water, which the threats call by its name") {
        desk.open(fresh_climb("suuri-hauki") + R"(, "covered": ["a1:k2"])");
        CHECK(pictures_on(desk, "space/k2", "wilds/terrain/water") == 1);
        CHECK(pictures_on(desk, "space/k3", "wilds/terrain/water") == 0);
        desk.click("sheet/giant");
        CHECK(std::ranges::count(desk.texts(), "Water rises 1 row.") > 0);
    }
}

}  // namespace
}  // namespace gamenight::test
