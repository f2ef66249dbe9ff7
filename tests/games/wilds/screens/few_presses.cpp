// A party plans together, with few presses.
#include <fmt/format.h>

#include "games/wilds/text/wording.hpp"
#include "support/screens/desk.hpp"

namespace gamenight::test {
namespace {

std::string party_on_otso(std::string_view first, std::string_view threat = "roar") {
    return fmt::format(
        R"("game": "wilds", "giant": "otso", "threats": [{{"id": "{}"}}, {{"id": "roar"}}], "crystals": {{"d3": 2, "j8": 4}},
    "climbers": [{{"character": "aino", "class": "pathfinder", "deck": ["grit", "grit", "grit", "grit", "grit", "grit"], {}}},
                 {{"character": "kullervo", "class": "seer", "at": "c1", "hand": ["poultice"], "deck": ["grit", "grit", "grit"]}}])",
        threat, first);
}

}  // namespace

TEST_CASE("a turn of card, route, strike and end takes four presses", "[wilds]") {
    Desk desk;
    desk.open(party_on_otso(R"("at": "d1", "hand": ["rope-swing"])"));
    desk.click_all({"activate/1", "space/d3", "strike/crystal", "action/finish"});
    const wilds::State state = desk.saved_game<Wilds>().state();
    CHECK(state.turn == 2);
    CHECK(state.crystals.size() == 1);
    CHECK(state.climber(p1).hand.size() == 3);
}

TEST_CASE("helping a teammate takes the card and then the pawn", "[wilds]") {
    Desk desk;
    desk.open(party_on_otso(R"("at": "d1", "damage": 5, "hand": ["rope-swing"])"));
    desk.double_click("card/2/1");
    CHECK(desk.driver().place_of("item/card")->shared_with(*desk.driver().place_of("board")).area() == 0);
    desk.check_layouts();
    desk.click("figure/1");
    CHECK(desk.saved_game<Wilds>().state().climber(p1).damage < 5);
}

TEST_CASE("a walked route is one undo, and the turn can be reset", "[wilds]") {
    Desk desk;
    desk.open(party_on_otso(R"("at": "d1", "hand": ["rope-swing"])"));
    CHECK_FALSE(desk.can_click("reset-turn"));
    desk.click_all({"activate/1", "space/d3", "undo"});
    CHECK(desk.saved_game<Wilds>().state().climber(p1).at == wilds::space_at(3, 0));
    CHECK(desk.can_click("action/finish"));
    desk.click_all({"redo", "strike/crystal", "reset-turn"});
    CHECK(desk.saved_game<Wilds>().now() == 0);
}

TEST_CASE("in place of a question, the bar has the harm and each rescue by name", "[wilds]") {
    Desk desk;
    desk.open(R"("game": "wilds", "giant": "dummy", "crystals": {"c6": 2}, "threats": [{"id": "swipe"}], "climbers": [
    {"character": "aino", "class": "trainee", "at": "c1", "damage": 8, "hand": ["three", "poultice"], "deck": ["two", "two"]}])");
    desk.click("activate/1");
    desk.double_key({'e'});
    CHECK(desk.says("Aino would be defeated."));
    desk.check_layouts();
    desk.click("rescue/1");
    CHECK(desk.control("risk/agree") == nullptr);
    CHECK(desk.saved_game<Wilds>().now() == 2);
}

TEST_CASE("a focus that would break its card's condition is not offered, and the card says why", "[wilds]") {
    Desk desk;
    desk.open(
        R"("game": "wilds", "giant": "otso", "threats": [{"id": "roar"}], "crystals": {"j8": 4, "d3": 3}, "climbers": [
    {"character": "kullervo", "class": "seer", "at": "j8", "hand": ["true-name"], "deck": ["grit"], "focused": true}])");
    desk.click("card/1/1");
    CHECK(desk.can_click("use/skill"));
    CHECK_FALSE(desk.says("Play with focus"));
    CHECK(desk.says("the focus cannot be spent on it"));
}

TEST_CASE("pointing at any climber or card shows the reach", "[wilds]") {
    Desk desk;
    desk.open(party_on_otso(R"("at": "d1", "hand": ["rope-swing"])"));
    const std::size_t texts = desk.texts().size();
    desk.hover(GENERATE("figure/2", "climber/2", "card/2/1", "activate/1"));
    CHECK(desk.says("could reach these with"));
    CHECK(desk.texts().size() > texts + 5);
}

TEST_CASE("a route offers the mushroom on its way", "[wilds]") {
    Desk desk;
    desk.open(
        R"("game": "wilds", "giant": "dummy", "crystals": {"c6": 2}, "mushrooms": {"b1": "chanterelle"}, "threats": [{"id": "doze"}],
        "climbers": [{"character": "aino", "class": "trainee", "at": "a1", "hand": ["three"], "deck": ["two", "two"]}])");
    desk.click("activate/1");
    desk.hover("space/c1");
    CHECK(desk.says("A mushroom on the way: B1."));
    desk.click("space/c1");
    CHECK_FALSE(desk.says("If you pick it"));
    desk.check_layouts();
    const bool picks = GENERATE(true, false);
    desk.click(picks ? "way/pick" : "way/past");
    const wilds::Climber climber = desk.saved_game<Wilds>().state().climber(p1);
    CHECK(climber.at == wilds::space_at(2, 0));
    CHECK(climber.mushrooms.size() == (picks ? 1U : 0U));
}

TEST_CASE("a route tells when picking its mushroom changes what the threat does", "[wilds]") {
    Desk desk;
    desk.open(
        R"("game": "wilds", "giant": "pakkanen", "crystals": {"c7": 2}, "mushrooms": {"h5": "chanterelle"},
        "threats": [{"id": "frost-crack"}, {"id": "north-wind"}],
        "climbers": [{"character": "aino", "class": "pathfinder", "at": "g5", "hand": ["grit"], "deck": ["grit", "grit"]}])");
    desk.click("activate/1");
    desk.hover("space/i5");
    CHECK(desk.says("The threat misses you."));
    CHECK(desk.says("If you pick it, the threat brings a fall."));
    desk.click("space/i5");
    CHECK(desk.says("Pick it up? If you pick it, the threat brings a fall."));
    desk.check_layouts();
    const bool picks = GENERATE(true, false);
    desk.click(picks ? "way/pick" : "way/past");
    const auto game = desk.saved_game<Wilds>();
    wilds::State state = game.state();
    REQUIRE_FALSE(wilds::apply(state, {.verb = wilds::Verb::end, .seat = p1}, nullptr));
    CHECK(state.climber(p1).falling == picks);
}

TEST_CASE("a leap shows the threat's forecast", "[wilds]") {
    Desk desk;
    desk.open(party_on_otso(R"("at": "d1", "hand": ["rope-swing"])"));
    desk.click("card/1/1");
    desk.hover("space/d3");
    CHECK(desk.says("Aino at D3"));
}

TEST_CASE("the cards of four climbers show their points and effects", "[wilds]") {
    const std::string climber =
        R"("class": "seer", "at": "c1", "hand": ["poultice", "grit", "rope-swing"], "deck": ["grit"]})";
    Desk desk;
    desk.open(fmt::format(
        R"("game": "wilds", "giant": "otso", "crystals": {{"d3": 2}}, "threats": [{{"id": "roar"}}],
        "climbers": [{{"character": "aino", {0}, {{"character": "kullervo", {0},
        {{"character": "sampsa", {0}, {{"character": "tuuli", {0}])",
        climber));
    const wilds::Content& content = play::content_of<Wilds>(library());
    const std::string effect = summarise(content.skills[*content.skills.find("rope-swing")].steps[0], english());
    CHECK(std::ranges::count_if(desk.texts(), [&](const std::string& text) { return text.starts_with(effect); }) >= 4);
}

TEST_CASE("the next turn opens with all that happened in the last one", "[wilds]") {
    Desk desk;
    desk.open(party_on_otso(R"("at": "d2", "damage": 3, "hand": ["rope-swing"])"),
              {"activate rope-swing", "p2 skill poultice p1"});
    desk.click("action/finish");
    CHECK(
        desk.says("Aino took 4 points from Rope Swing. Kullervo played Poultice: Aino healed 3. Roar: Aino 2 damage."));
    desk.check_layouts();
}

TEST_CASE("the last turn tells a walk in one line, and each strike", "[wilds]") {
    Desk desk;
    desk.open(party_on_otso(R"("at": "d1", "hand": ["long-leap"])"),
              {"activate long-leap", "climb d2", "climb d3", "strike 2"});
    desk.click("action/finish");
    CHECK(desk.says("Aino climbed to D3. Aino broke the crystal at D3!"));
    CHECK_FALSE(desk.says("from Long Leap. Aino climbed to D2."));
}

TEST_CASE("the last turn tells who let go, and who threw a mushroom", "[wilds]") {
    Desk desk;
    desk.open(party_on_otso(R"("at": "d2", "hand": ["long-leap"], "mushrooms": ["cep"])"),
              {"activate long-leap", "throw cep p2", "let-go", "fall"});
    desk.click("action/finish");
    CHECK(desk.says("Aino threw a mushroom to Kullervo: Cep. Aino let go."));
}

TEST_CASE("a lethal forecast counts all the harm, and letting go is offered as a rescue", "[wilds]") {
    Desk desk;
    desk.open(
        R"("game": "wilds", "giant": "otso", "threats": [{"id": "heavy-paw", "enraged": true}], "crystals": {"j8": 4},
    "climbers": [{"character": "aino", "class": "pathfinder", "at": "d3", "damage": 9, "hand": ["long-leap"], "deck": ["grit", "grit", "grit"]}])");
    CHECK(desk.control("forecast/1")->tip.starts_with("Aino: 7 damage, 2 blight"));

    desk.open(R"("game": "wilds", "giant": "otso", "threats": [{"id": "heavy-paw"}], "crystals": {"j8": 4},
    "climbers": [{"character": "aino", "class": "pathfinder", "at": "d3", "damage": 8, "hand": ["long-leap"], "deck": ["grit", "grit", "grit"], "ability_used": true}])",
              {"activate long-leap"});
    desk.click_all({"action/finish", "rescue/1"});
    CHECK(desk.saved_game<Wilds>().state().climber(p1).falling);
}

TEST_CASE("ending the last turn of a climb asks first", "[wilds]") {
    Desk desk;
    desk.open(party_on_otso(R"("at": "d2", "damage": 9, "hand": ["long-leap"])"),
              {"activate long-leap", "end", "activate poultice"});
    desk.click("action/finish");
    CHECK(desk.says("This is the last turn"));
}

}  // namespace gamenight::test
