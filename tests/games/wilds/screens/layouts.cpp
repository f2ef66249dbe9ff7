// The Wilds table at its most crowded, in both languages, at five sizes and with the largest text.
#include <fmt/format.h>

#include "games/wilds/screens/mouse.hpp"

namespace gamenight::test {
namespace {

/// Four climbers with 20-letter names, close together on Otso. The first holds this many cards.
std::string crowded_climb(std::size_t cards) {
    // The cards with the longest names.
    const play::ContentLibrary built_in = library_with({});
    std::vector<wilds::Skill> skills(play::content_of<Wilds>(built_in).skills.begin(),
                                     play::content_of<Wilds>(built_in).skills.end());
    std::ranges::stable_sort(skills, std::greater(),
                             [](const wilds::Skill& skill) { return skill.name.in(Language::finnish).size(); });
    const auto hand_of = [&](std::size_t count) {
        Strings ids;
        for (std::size_t at = 0; at < count; ++at) ids.push_back('"' + skills[at].id + '"');
        return text::join(ids, ", ");
    };
    return whole_giant("otso", wilds::first_pose, "heavy-paw", true) + fmt::format(
                                                                           R"("mushrooms": {{"l7": "morel"}},
        "climbers": [
        {{"name": "Maria-Magdaleena Kuu", "character": "aino", "class": "warden", "at": "l6", "hand": ["stride", {}],
          "deck": ["chip", "chip", "chalk"], "discard": ["heave"], "focused": true,
          "mushrooms": ["fly-agaric", "chanterelle"], "injuries": ["deep-cut", "split-knuckles", "torn-cloak"]}},
        {{"name": "Äyräpäänjärveläisiin", "character": "ilmari", "class": "herbalist", "at": "l7", "hand": [{}], "deck": ["chip"], "damage": 7}},
        {{"name": "WMWMWMWMWMWMWMWMWMWM", "character": "kauko", "class": "pathfinder", "at": "l6", "hand": [{}], "deck": ["chip"]}},
        {{"name": "Väinämöinen Vanhempi", "character": "tuuli", "class": "stonebreaker", "at": "m6", "hand": ["belay", "brace"], "deck": ["chip"]}}])",
                                                                           hand_of(cards - 1), hand_of(3), hand_of(6));
}

TEST_CASE("a crowded turn of Wilds on a television has no small text", "[television]") {
    Desk desk(Language::finnish);
    desk.open(crowded_climb(3));
    desk.key(ui::keys::function(5));
    for (const char* step : {"activate/1", "action/end", "risk/agree"}) {
        desk.check_television();
        desk.click(step);
    }
    desk.check_television();
}

TEST_CASE("every step of a crowded turn of Wilds is laid out", "[wilds-layouts]") {
    Desk desk;
    desk.open(crowded_climb(GENERATE(3U, 15U)));
    desk.check_layouts();
    desk.click("activate/1");
    desk.unplug_mouse();
    desk.hover("space/k6");
    desk.check_layouts();
    desk.click("action/end");
    REQUIRE(desk.can_click("risk/agree"));
    desk.check_layouts();
    desk.click("risk/agree");
    while (desk.can_click("action/fall")) {
        desk.check_layouts();
        desk.click("action/fall");
        if (desk.can_click("risk/agree")) desk.click("risk/agree");
    }
    REQUIRE(desk.can_click("action/refill"));
    desk.check_layouts();
}

TEST_CASE("the sheets and the opened cards of a crowded climb are laid out", "[wilds-layouts]") {
    Desk desk;
    desk.open(crowded_climb(15));
    for (const char* opener :
         {"sheet/hands", "sheet/log", "grip/1", "hand/2", "ability/2", "mushroom/1/1", "climber/3"}) {
        INFO(opener);
        desk.click(opener);
        desk.check_layouts();
        desk.right_click();
    }
    desk.click_all({"mushroom/1/1", "use/throw"});
    REQUIRE(desk.can_click("aim/3"));
    desk.check_layouts();
    desk.key({'+'});
    desk.check_layouts();
}

TEST_CASE("every giant's opening, table, threats and ending are laid out", "[wilds-layouts]") {
    const play::ContentLibrary built_in = library_with({});
    Desk desk;
    for (const wilds::Giant& giant : play::content_of<Wilds>(built_in).giants) {
        INFO(giant.id);
        const auto open = [&](const std::string& members, std::string_view at, const Strings& moves = {}) {
            desk.open(members + fmt::format(R"("climbers": [{{"name": "Väinämöinen Vanhempi",
                "character": "aino", "class": "warden", "at": {}, "hand": ["stride"], "deck": ["chip"]}}])",
                                            at),
                      moves);
        };
        open(whole_giant(giant.id), "null");
        desk.check_layouts();
        open(whole_giant(giant.id), R"("c1")", {"activate stride"});
        desk.check_layouts();
        desk.click("sheet/giant");
        desk.check_layouts();
        open(fmt::format(R"("game": "wilds", "giant": "{}", "crystals": {{"c1": 1}}, "threats": [{{"id": "{}"}}], )",
                         giant.id, giant.threats.begin()->id),
             R"("c1")", {"activate stride", "strike 1"});
        REQUIRE(desk.says(english()(giant.ending)));
        desk.check_layouts();
    }
}

TEST_CASE("every threat fits over a forecast for four, and every card in a hand of three", "[wilds-layouts]") {
    const play::ContentLibrary built_in = library_with({});
    const wilds::Content& content = play::content_of<Wilds>(built_in);
    Desk desk(Language::finnish);
    std::size_t dealt = 0;
    const auto climber = [&](std::string_view character) {
        return fmt::format(
            R"({{"character": "{0}", "class": "warden", "at": "c1", "hand": ["{1}", "{1}", "{1}"], "deck": ["chip"]}})",
            character, content.skills[id_at<wilds::SkillId>(dealt % content.skills.size())].id);
    };
    for (const wilds::Giant& giant : content.giants) {
        for (const wilds::Threat& threat : giant.threats) {
            for (const bool enraged : {false, true}) {
                desk.open(whole_giant(giant.id, wilds::first_pose, threat.id, enraged) +
                          fmt::format(R"("climbers": [{}, {}, {}, {}])", climber("aino"), climber("ilmari"),
                                      climber("kauko"), climber("tuuli")));
                ++dealt;
            }
        }
    }
    CHECK(dealt >= content.skills.size());
    desk.check_nothing_clipped();
}

}  // namespace
}  // namespace gamenight::test
