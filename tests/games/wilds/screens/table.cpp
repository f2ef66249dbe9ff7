#include <fmt/format.h>

#include "games/wilds/rules/skills.hpp"
#include "games/wilds/screens/mouse.hpp"
#include "games/wilds/text/notation.hpp"
#include "games/wilds/text/wording.hpp"
#include "support/screens/mouse_moves.hpp"

namespace gamenight::test {
namespace {

/// Three climbers near each other on Otso, the first on a crystal and the second on a mushroom.
std::string busy_climb(std::string_view character, const std::string& hand, std::string_view mushroom = "cep",
                       std::string_view climber_class = "warden") {
    return fmt::format(
        R"("game": "wilds", "giant": "otso", "seed": 2, "crystals": {{"l5": 6, "h12": 1}}, "mushrooms": {{"l7": "morel"}},
        "threats": [{{"id": "heavy-paw"}}, {{"id": "roar", "enraged": true}}], "climbers": [
        {{"character": "{}", "class": "{}", "at": "l5", "hand": ["stride", {}], "deck": ["chip", "chip", "chalk"], "discard": ["heave"],
          "damage": 2, "blight": 1, "focused": true, "mushrooms": ["{}"], "injuries": ["deep-cut"]}},
        {{"name": "Eero", "character": "ilmari", "class": "herbalist", "at": "l7", "hand": ["vault"], "deck": ["chip", "chip"]}},
        {{"character": "kauko", "class": "pathfinder", "at": "m5", "hand": [], "deck": ["chip"]}}])",
        character, climber_class, hand, mushroom);
}

TEST_CASE("whole climbs are played by mouse, keys or controller alone, and on a television, by every kind of move") {
    const std::string_view device = GENERATE("mouse", "keys", "controller", "television");
    std::set<wilds::Verb> made;
    const auto climb = [&](Desk& desk, TypedSession<Wilds> game, std::uint64_t seed) {
        if (device == "keys") desk.unplug_mouse();
        if (device == "controller") desk.take_controller();
        if (device == "television") desk.key(ui::keys::function(5));

        Random random(seed);
        while (!game.is_over()) {
            std::vector<wilds::Move> moves = moves_at(game.state());
            // A kind not yet tried if there is one, and otherwise mostly the turn's own moves, so that the game goes
            // on.
            random.shuffle(moves);
            const bool hurry = random.below(3) > 0;
            const wilds::Move move = std::ranges::max(moves, {}, [&](const wilds::Move& each) {
                return std::tuple(!made.contains(each.verb) && each.verb == wilds::Verb::strike,
                                  !made.contains(each.verb) && each.verb != wilds::Verb::end,
                                  hurry && !is_action(each.verb) && !is_anytime(each.verb));
            });
            INFO(spell(game.state(), move));
            if (made.insert(move.verb).second && device == "television") desk.check_television();

            click_move(desk, game, move);
        }
        CHECK(written(desk.saved_game<Wilds>()) == written(game));
        CHECK(desk.can_click("ending/rematch"));
        desk.check_nothing_clipped();
    };
    for (const char* seats : {"seats/1", "seats/4"}) {
        Desk desk(Language::finnish);
        desk.click_all({"wilds/new", seats, "difficulty/expert", "start"});
        climb(desk, desk.saved_game<Wilds>(), 1);
        desk.click("ending/rematch");
        CHECK(desk.saved_game<Wilds>().state().rage_step == 5);
    }
    Desk desk;
    const std::string position = busy_climb("tuuli", R"("long-leap")");
    // On a crystal with points to spend, so that a strike is among the moves.
    desk.open(position, {"activate stride"});
    TypedSession<Wilds> busy = game_at<Wilds>(position);
    REQUIRE_FALSE(busy.play("activate stride", english()));
    climb(desk, busy, 2);
    for (const auto& [word, verb] : wilds::verb_words) {
        INFO(word);
        CHECK(made.contains(verb));
    }
}

TEST_CASE("every skill, ability and mushroom can be used with the mouse") {
    const wilds::Content& content = play::content_of<Wilds>(library());
    Desk desk(Language::finnish);
    Random random(4);
    const auto use = [&](const std::string& position, wilds::Verb verb) {
        auto game = game_at<Wilds>(position);
        desk.open(position);
        click_move(desk, game, move_with(wilds::Verb::activate, p1, 0));
        const auto uses = [&] {
            std::vector<wilds::Move> found = moves_at(game.state());
            std::erase_if(found, [&](const wilds::Move& move) { return move.seat != p1 || move.verb != verb; });
            return found;
        };
        // Some are only for a climber who is falling.
        if (uses().empty()) click_move(desk, game, {.verb = wilds::Verb::let_go, .seat = p1});
        const std::vector<wilds::Move> moves = uses();
        INFO(position);
        REQUIRE_FALSE(moves.empty());
        click_move(desk, game, random.pick(moves));
        CHECK(written(desk.saved_game<Wilds>()) == written(game));
    };
    const play::ContentLibrary built_in = library_with({});
    for (const wilds::Skill& skill : play::content_of<Wilds>(built_in).skills) {
        const bool needs_ledge = skill.steps.front().condition == wilds::Condition::on_ledge;
        use(busy_climb("aino", '"' + skill.id + '"', "cep", "ropewright") +
                (needs_ledge ? R"(, "tokens": [{"at": "l5", "owner": 1}])" : ""),
            wilds::Verb::skill);
    }
    for (const wilds::Character& character : play::content_of<Wilds>(built_in).characters)
        use(busy_climb(character.id, R"("chip")"), wilds::Verb::ability);
    for (const wilds::Mushroom& mushroom : content.mushrooms)
        use(busy_climb("aino", R"("chip")", mushroom.id), wilds::Verb::eat);
    desk.check_nothing_clipped();
}

TEST_CASE("the board shows what a space costs and whom the threat hits, and one click climbs there") {
    Desk desk;
    desk.open(busy_climb("aino", R"("chip")"), {"activate stride"});
    CHECK(desk.control("forecast/1") != nullptr);
    CHECK(desk.control("forecast/2") == nullptr);
    CHECK(desk.control("forecast/3") != nullptr);
    desk.hover("space/i5");
    CHECK(desk.says("3 AP"));
    CHECK(desk.says("Lose 1 grip."));
    CHECK(desk.says("The threat misses you."));
    desk.hover("space/d3");
    CHECK(desk.says("You cannot get there with 4 action points."));
    desk.click("space/i5");
    CHECK(desk.control("forecast/1") == nullptr);
    CHECK(desk.control("forecast/3") != nullptr);
    CHECK(desk.saved_game<Wilds>().state().ap == 1);
}

TEST_CASE("another climber's anytime move is a click away, and can be taken back until it is aimed") {
    Desk desk;
    desk.open(busy_climb("aino", R"("chip")"));
    desk.click_all({"card/2/1", "use/skill", "cancel"});
    CHECK(desk.saves().empty());
    desk.click_all({"pick/2", "card/2/1", "use/skill", "space/m8"});
    const Json report = report_of(desk.saved_game<Wilds>());
    CHECK(compact(look_up(report, "p2.at")) == R"("m8")");
    CHECK(compact(look_up(report, "p2.mushrooms")) == R"(["morel"])");
    CHECK(desk.can_click("activate/1"));
}

TEST_CASE("the giant's threats and every climber's holdings can be read in full") {
    const Language language = GENERATE(Language::english, Language::finnish);
    const text::Words words = english().in(language);
    const wilds::Content& content = play::content_of<Wilds>(library());
    Desk desk(language);
    desk.open(busy_climb("tuuli", R"("splint")"));
    desk.click("sheet/giant");
    const wilds::Giant& giant = content.giants[*content.giants.find("otso")];
    CHECK(desk.says(wilds::describe_rules(play::content_of<Wilds>(library()), giant, words)[0]));
    for (const wilds::Threat& threat : giant.threats) {
        for (const wilds::Steps& lines : {threat.calm.steps, threat.enraged.steps}) {
            for (const wilds::Step& line : lines) CHECK(desk.says(wilds::describe(line, words)));
        }
    }
    desk.click_all({"sheet/close", "grip/2", "sheet/climber/1"});
    CHECK(desk.says(wilds::describe(*content.characters[*content.characters.find("tuuli")].ability, words)));
    CHECK(desk.says(wilds::describe(content.injuries[*content.injuries.find("deep-cut")], words)));
    CHECK(desk.says(wilds::describe(content.mushrooms[*content.mushrooms.find("cep")].steps, words)));
    desk.check_nothing_clipped();
}

TEST_CASE("the last crystal ends the climb with the story") {
    Desk desk;
    desk.open(R"("game": "wilds", "giant": "dummy", "crystals": {"c6": 2}, "threats": [{"id": "doze"}],
                 "climbers": [{"character": "plain", "class": "trainee", "at": "c6", "hand": ["two"], "deck": ["two"]}])");
    desk.click_all({"activate/1", "action/strike", "strike/2"});
    CHECK(desk.says("The frame stands bare."));
}

}  // namespace
}  // namespace gamenight::test
