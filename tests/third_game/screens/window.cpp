// Pig has no code for any of this but its table and its set-up. The rest must come from shared code.
#include <string>

#include "games/pig/formats/formats.hpp"
#include "games/pig/screens/screens.hpp"
#include "games/pig/text/text.hpp"
#include "support/screens/desk.hpp"
#include "support/screens/test_clock.hpp"
#include "third_game/pig_library.hpp"

namespace gamenight::test {
namespace {

class PigDesk : public Desk {
public:
    PigDesk() : Desk(pig_library(), {&pig::game_screens()}) {}

    void start_aino_and_eero() {
        click_all({"pig/new", "name/1"});
        type("Aino");
        click("name/2");
        type("Eero");
        click("start");
    }

    /// A 1 passes the die on, so this may take several turns.
    void roll_until_points() {
        while (!can_click("hold")) click("roll");
    }

    void play_to_end() {
        while (control("ending/menu") == nullptr && control("key/ending") == nullptr)
            click(can_click("hold") ? "hold" : "roll");
        TestClock(*this).run();
    }
};

}  // namespace

TEST_CASE("A saved game of Pig resumes after a restart", "[third-game]") {
    PigDesk desk;
    desk.start_aino_and_eero();
    desk.roll_until_points();
    desk.click("hold");
    desk.roll_until_points();
    const Strings before = desk.texts();
    auto uninterrupted = desk.saved_game<Pig>();

    desk.restart();
    desk.app().set_language(Language::english);
    REQUIRE(desk.control("roll") == nullptr);
    desk.click("resume/1");
    CHECK(desk.texts() == before);

    desk.click("roll");
    REQUIRE_FALSE(uninterrupted.play("roll", english()));
    CHECK(written(desk.saved_game<Pig>()) == written(uninterrupted));
}

TEST_CASE("Fair undo in Pig takes back a hold and stops at a roll", "[third-game]") {
    PigDesk desk;
    desk.start_aino_and_eero();
    desk.roll_until_points();
    const std::string rolled = written(desk.saved_game<Pig>());
    desk.click("hold");
    REQUIRE(written(desk.saved_game<Pig>()) != rolled);

    desk.click("undo");
    CHECK(desk.control("undo/agree") == nullptr);
    CHECK(written(desk.saved_game<Pig>()) == rolled);

    desk.click("undo");
    CHECK(desk.says("The die has been rolled."));
    CHECK(written(desk.saved_game<Pig>()) == rolled);
    desk.click("undo/agree");
    CHECK(desk.saved_game<Pig>().state().at_stake == 0);
}

TEST_CASE("A game of Pig can be replayed", "[third-game]") {
    PigDesk desk;
    desk.start_aino_and_eero();
    desk.play_to_end();
    desk.click("ending/replay");
    CHECK(desk.says("The game begins."));
    CHECK_FALSE(desk.says("Aino rolls"));
    REQUIRE(desk.control("roll") != nullptr);
    CHECK(desk.control("roll")->refusal == english()("replay.locked"));

    desk.click("replay/forward");
    CHECK(desk.says("Aino rolls"));
    CHECK_FALSE(desk.says("wins!"));
    desk.click("replay/end");
    CHECK(desk.says("wins!"));
    desk.check_layouts();
}

TEST_CASE("Bots finish a game of Pig in the window", "[third-game]") {
    PigDesk desk;
    desk.click_all({"pig/new", "seats/3", "sitter/1/easy", "sitter/2/normal", "sitter/3/easy", "start"});
    REQUIRE(desk.control("roll") != nullptr);
    CHECK(desk.control("roll")->refusal == english()("game.bot-moves"));

    TestClock(desk).run();
    CHECK(desk.can_click("ending/rematch"));
    const auto game = desk.saved_game<Pig>();
    CHECK(game.is_over());
    CHECK(game.state().banked[index(game.state().active)] >= 30);
}

TEST_CASE("A hint in Pig tells a player to bank the winning points", "[third-game]") {
    PigDesk desk;
    desk.open(R"("game": "pig", "players": [{"banked": 29}, {"banked": 29}])");
    desk.roll_until_points();
    const std::string reason = desk.app().words()("pig.why.wins");
    REQUIRE_FALSE(desk.says(reason));

    desk.click("hint");
    TestClock(desk).run();
    CHECK(desk.says(reason));
}

TEST_CASE("The result of Pig is recorded and shown", "[third-game]") {
    PigDesk desk;
    desk.start_aino_and_eero();
    desk.play_to_end();
    const auto game = desk.saved_game<Pig>();
    const std::string winner = game.given_names()[index(game.state().active)];

    desk.restart();
    desk.app().set_language(Language::english);
    const auto records = desk.app().records().games();
    REQUIRE(records->size() == 1);
    CHECK(records->front().game == &pig::game_module());
    CHECK(records->front().names() == Strings{"Aino", "Eero"});
    CHECK(records->front().was_won_by(winner));

    desk.click_all({"results", winner == "Aino" ? "player/1" : "player/2"});
    CHECK(desk.says("Pig"));
    CHECK(desk.says("Won 1 of 1"));
    CHECK(desk.says(english()("results.won", {{"n", game.turn()}})));
}

TEST_CASE("Pig's screens fit in both languages at every size", "[third-game]") {
    PigDesk desk;
    desk.check_layouts();
    desk.click_all({"pig/new", "seats/4"});
    desk.check_layouts();

    desk.click("start");
    desk.app().show_rules("pig.refused.roll-first");
    desk.driver().rebuild();
    CHECK(desk.says("A 1 ends your turn"));
    desk.right_click();

    desk.roll_until_points();
    desk.click("hint");
    TestClock(desk).run();
    desk.check_layouts();

    desk.play_to_end();
    desk.check_layouts();
    desk.check_nothing_clipped();
}

}  // namespace gamenight::test
