#include "games/wilds/lab/lab_desk.hpp"
#include "support/screens/test_clock.hpp"

namespace gamenight::test {
namespace {

/// A stump that is won or lost in two turns, so that a study takes no time.
void add_lab_pack(Desk& desk, int points = 2) {
    const TemporaryFolder folder;
    desk.drop(folder.write("stump.json", R"({"format": 1, "game": "wilds",
      "skills": [{"id": "one", "name": "One", "ap": 1}, {"id": "nudge", "name": "Nudge", "ap": )" +
                                             std::to_string(points) + R"(},
                 {"id": "hum", "name": "Hum", "ap": 1, "steps": [{"do": "manual", "text": "Hum a tune."}]}],
      "characters": [{"id": "plain", "name": "Plain", "cards": ["hum"]}],
      "classes": [{"id": "trainee", "name": "Trainee", "cards": ["nudge", "nudge", "nudge", "nudge", "one"]}],
      "giants": [{"id": "dummy", "name": "Stump", "map": ["=="], "crystals": [{"at": "a1", "value": 6}],
        "threats": [{"id": "bite", "name": "Bite", "calm": {"steps": [{"do": "blight", "n": 5}]},
                     "enraged": {"steps": [{"do": "blight", "n": 5}]}}]}]})"));
    desk.click("warning");
}

void choose_in_lab(Desk& desk, const std::string& kind, const std::string& id) {
    const std::string option = "picker/" + kind + '/' + id;
    for (int page = 0; page < 4 && desk.control(option) == nullptr; ++page) desk.click("picker/page/" + kind + "/next");
    desk.click(option);
}

void choose_trainee_on_dummy(Desk& desk) {
    desk.click_all({"lab", "lab/climber"});
    choose_in_lab(desk, "character", "plain");
    choose_in_lab(desk, "class", "trainee");
    desk.right_click();
    const wilds::Content& content = play::content_of<Wilds>(desk.app().library());
    for (std::size_t at = content.giants.size(); at > index(*content.giants.find("dummy")); --at)
        desk.click("lab/giant/previous");
}

void type_lab_seed(Desk& desk, std::string_view seed) {
    desk.click("lab/seed");
    for (int digit = 0; digit < 6; ++digit) desk.key(ui::keys::backspace);
    desk.type(seed);
}

}  // namespace

TEST_CASE("a test climb is edited, marked, resumed with its tools and retried from the same seed", "[lab]") {
    Desk desk;
    if (GENERATE(false, true)) desk.unplug_mouse();
    choose_trainee_on_dummy(desk);
    type_lab_seed(desk, "77");
    desk.click_all({"lab/difficulty/hard", "climb/start", "space/b1"});
    CHECK(desk.says("Test climb, seed 77"));
    CHECK_FALSE(desk.says("Edited"));
    const wilds::State dealt = desk.saved_game<Wilds>().state();
    const wilds::SkillId top_card = dealt.climber(p1).deck.back();

    desk.click_all({"test/edit", "tools/space/c5", "tools/damage/more", "tools/damage/more", "tools/undo",
                    "tools/blight/more", "tools/focus", "tools/deck/1/hand", "tools/threat/2/sooner",
                    "tools/threat/1/turn", "tools/rage/more", "tools/shrink", "tools/space/c6", "tools/close"});
    CHECK(desk.says("Edited"));
    desk.restart();
    CHECK(desk.says("(edited)"));
    CHECK_FALSE(desk.says("Edited"));
    desk.click("resume/1");
    CHECK(desk.says("Edited"));
    const auto saved = desk.saved_game<Wilds>();
    const wilds::Climber& climber = saved.state().climber(p1);
    CHECK(climber.at == wilds::space_at(2, 4));
    CHECK((climber.damage == 1 && climber.blight == 1 && climber.focused));
    CHECK(climber.hand.back() == top_card);
    CHECK(saved.state().threats[0] == wilds::ThreatCard{dealt.threats[1].id, true});
    CHECK(saved.state().rage_step == dealt.rage_step + 1);
    CHECK(saved.state().crystals[0].value == 2);

    desk.click_all({"test/retry", "retry/yes", "space/b1"});
    CHECK_FALSE(desk.says("Edited"));
    CHECK(desk.saved_game<Wilds>().state().climbers == dealt.climbers);
    CHECK(desk.saved_game<Wilds>().state().threats == dealt.threats);
    CHECK(desk.saves().size() == 1);
}

TEST_CASE("a test climb may have a bot for a partner, leads back to the lab, and is not recorded", "[lab]") {
    Desk desk;
    desk.click_all({"lab", "lab/company/bot"});
    type_lab_seed(desk, "7x");
    CHECK_FALSE(desk.can_click("climb/start"));
    type_lab_seed(desk, "7");
    desk.click_all({"climb/start", "test/edit", "tools/seat/2", "tools/damage/more", "tools/close"});
    const auto saved = desk.saved_game<Wilds>();
    CHECK(saved.seats()[1].bot);
    CHECK(saved.state().climber(p2).damage == 1);

    desk.click_all({"test/leave", "lab/company/alone", "climb/start", "space/b1", "test/edit"});
    while (desk.can_click("tools/blight/more")) desk.click("tools/blight/more");
    CHECK(desk.can_click("ending/rematch"));
    CHECK(desk.app().records().games()->empty());
}

TEST_CASE("a retry asks first", "[lab]") {
    Desk desk;
    desk.click_all({"lab", "lab/company/bot", "climb/start"});
    TestClock(desk).run();
    desk.click_all({"space/b1", "menu", "sitter/1/easy", "menu/close"});
    desk.click_all({"test/retry", "retry/no"});
    CHECK(desk.saved_game<Wilds>().state().climber(p1).at);
    desk.click_all({"test/retry", "retry/yes"});
    CHECK_FALSE(desk.saved_game<Wilds>().state().climber(p1).at);
}

TEST_CASE("a manual step stops an ordinary game with its text, and the tools keep the secrets", "[lab]") {
    Desk desk;
    add_lab_pack(desk);
    play::Opened opened = play::open_document(
        json(R"({"position": {"game": "wilds", "giant": "dummy", "crystals": {"a1": 6}, "threats": [{"id": "bite"}],
                 "climbers": [{"character": "plain", "class": "trainee", "at": "a1", "hand": ["hum"]}]}})"),
        desk.app().library(), english());
    desk.app().show_game(std::move(opened));
    desk.driver().rebuild();
    desk.click_all({"card/1/1", "use/skill"});
    CHECK(desk.says("Do this by hand"));
    desk.check_layouts();
    desk.click_all({"chore/edit", "tools/damage/more"});
    CHECK(desk.says("Deck, order hidden"));
    desk.check_layouts();
    desk.click("tools/close");
    CHECK(desk.saved_game<Wilds>().is_edited());
    CHECK_FALSE(desk.saved_game<Wilds>().is_sandbox());
}

TEST_CASE("a study can be cancelled while the lab is in use", "[lab][threads]") {
    Desk desk;
    desk.click_all({"lab", "lab/report", "study/games", "study/start"});
    CHECK(desk.says("/ 5000"));
    desk.click_all({"lab/climb", "lab/report", "study/cancel"});
    CHECK(desk.can_click("study/start"));
}

TEST_CASE("a study's report has its parts, and a run opens as a replay", "[lab]") {
    Desk desk;
    desk.unplug_mouse();
    add_lab_pack(desk);
    choose_trainee_on_dummy(desk);
    desk.click_all({"lab/report", "study/giants", "study/games", "study/games", "study/start"});
    await_study(desk);
    CHECK(desk.says(" of 32 (95% interval"));
    CHECK(desk.says("Loses to blight on turn 2, and has no card that removes it."));
    CHECK_FALSE(desk.says("From before your last change"));
    desk.click("lab/company/bot");
    CHECK(desk.says("From before your last change"));
    desk.click_all({"lab/company/alone", "remark/1"});
    CHECK(desk.control("run/1") != nullptr);
    desk.click("detail/harm");
    CHECK(desk.says("Threat: Bite"));
    desk.check_layouts();
    desk.click("study/save");
    const TemporaryFolder chosen;
    save_in(desk, chosen.path());
    CHECK_THAT(read_text(chosen / "plain-trainee.csv"), Catch::Matchers::StartsWith("\uFEFFsection,games,won"));
    desk.click("course/all/hard");
    CHECK(desk.says("Stump · Hard"));
    CHECK(desk.says(" of 8 (95% interval"));
    desk.click("detail/cards");
    CHECK(desk.control("card/nudge") != nullptr);
    desk.click("detail/skipped");
    CHECK(desk.says("Hum a tune."));
    desk.check_layouts();
    desk.click("detail/heat");
    CHECK(desk.control("heat/a1") != nullptr);
    desk.click_all({"detail/runs", "run/3"});
    CHECK(desk.control("run/3") == nullptr);
    desk.app().go_back();
    desk.driver().rebuild();
    CHECK(desk.can_click("run/3"));
}

TEST_CASE("a climber is compared with itself before and after a change", "[lab]") {
    Desk desk;
    add_lab_pack(desk);
    choose_trainee_on_dummy(desk);
    desk.click_all({"lab/compare", "compare/keep", "study/giants", "study/games", "study/games", "study/start"});
    await_study(desk);
    CHECK(desk.says("The difference may be chance."));
    add_lab_pack(desk, 4);
    desk.click("study/start");
    await_study(desk);
    CHECK(desk.says("Plain · Trainee (now) is stronger"));
    CHECK(desk.can_click("rival-run/1"));
    desk.check_layouts();
}

TEST_CASE("what would help is applied to a copy, whose versions are compared and gone back to", "[lab]") {
    Desk desk;
    if (GENERATE(false, true)) desk.unplug_mouse();
    add_lab_pack(desk);
    choose_trainee_on_dummy(desk);
    const auto points_of_first_card = [&](const std::string& name) {
        const wilds::Content& content = play::content_of<Wilds>(desk.app().library());
        const auto found =
            std::ranges::find(content.classes, name, [](const wilds::Class& each) { return each.name.english; });
        REQUIRE(found != content.classes.end());
        return content.skills[found->cards.front()].ap;
    };
    const auto run = [&] {
        desk.click("study/start");
        await_study(desk);
        desk.check_layouts();
    };
    desk.click_all({"lab/improve", "study/giants", "study/games", "study/games"});
    run();
    CHECK(desk.says("No single skill"));
    desk.click("improve/help");
    run();
    CHECK(desk.says("helps the most"));
    desk.click_all({"help/1/apply", "warning"});
    CHECK(points_of_first_card("Trainee") == 2);
    CHECK(points_of_first_card("Trainee 2") == 3);

    desk.click_all({"improve/versions", "versions/keep", "improve/sweep", "sweep/dial/1"});
    run();
    desk.click("sweep/value/1");
    desk.check_layouts();
    desk.click_all({"sweep/apply", "warning", "improve/versions"});
    CHECK(points_of_first_card("Trainee 2") == 1);
    CHECK(desk.says("Nudge: ×4, 3 AP. (Now: ×4, 1 AP.)"));
    run();
    CHECK(desk.says("Version 1 · wins 100%"));
    desk.click("version/1/restore");
    CHECK(points_of_first_card("Trainee 2") == 3);
    desk.click("version/2/restore");
    CHECK(points_of_first_card("Trainee 2") == 1);

    desk.click("improve/classes");
    run();
    desk.click_all({"classes/warden/dummy", "lab/climb"});
    CHECK(desk.says("Belay"));
}

TEST_CASE("a swept number of a giant or of the box is applied to a copy of it", "[lab]") {
    Desk desk;
    add_lab_pack(desk);
    choose_trainee_on_dummy(desk);
    const bool is_giant = GENERATE(false, true);
    desk.click_all({"lab/improve", "improve/sweep", is_giant ? "sweep/giant" : "sweep/box", "sweep/dial/1",
                    "study/giants", "study/games", "study/games", "study/start"});
    await_study(desk);
    desk.click_all({"sweep/value/3", "sweep/apply", "warning", "lab/climb", "climb/start", "space/b1"});
    const auto game = desk.saved_game<Wilds>();
    CHECK(game.state().giant().threats.begin()->calm.steps[0].n == (is_giant ? 3 : 5));
    CHECK(game.state().rules().climb_cost == (is_giant ? 1 : 3));
}

TEST_CASE("the lab's pages fit every window", "[lab]") {
    Desk desk;
    desk.click_all({"lab", "lab/company/person"});
    desk.check_layouts();
    desk.click_all({"climb/start", "test/edit", "tools/damage/more"});
    desk.check_layouts();
    desk.click_all({"tools/close", "test/leave", "lab/company/alone", "lab/compare"});
    desk.check_layouts();
    // A short track keeps the climbs short.
    const TemporaryFolder folder;
    desk.drop(folder.write("frail.json", R"({"format": 1, "game": "wilds", "rules": {"track_length": 2}})"));
    desk.click_all({"warning", "lab/report", "study/games", "study/games", "study/start"});
    desk.check_layouts();
    await_study(desk);
    for (const std::string detail : {"endings", "harm", "cards", "heat", "runs"}) {
        desk.click("detail/" + detail);
        desk.check_layouts();
    }
    desk.click_all({"lab/compare", "study/start"});
    await_study(desk);
    desk.check_layouts();
    desk.click("lab/climb");
    for (std::size_t giant = 1; giant < play::content_of<Wilds>(desk.app().library()).giants.size(); ++giant) {
        desk.click("lab/giant/next");
        desk.check_layouts();
    }
}

}  // namespace gamenight::test
