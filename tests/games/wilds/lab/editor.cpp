#include <fstream>

#include "games/wilds/lab/lab_desk.hpp"
#include "json/files.hpp"
#include "platform/files.hpp"
#include "support/doc_packs.hpp"

namespace gamenight::test {
namespace {

/// Lets a run of typing or dragging end, and the lab look at the packs.
void let_lab_rest(Desk& desk) {
    static ui::Time now{};
    for (int turn = 0; turn < 2; ++turn) {
        now += ui::Time(1000);
        if (desk.app().tick(now).changed) desk.driver().rebuild();
    }
}

void retype(Desk& desk, const std::string& field, std::string_view text) {
    if (desk.can_click(field + "/clear")) desk.click(field + "/clear");
    desk.click(field);
    desk.type(text);
    let_lab_rest(desk);
    if (desk.app().background().finish()) desk.driver().rebuild();
}

void write_user_pack(Desk& desk, const std::string& name, std::string_view contents) {
    create_directories(desk.user_folder() / "packs");
    std::ofstream(desk.user_folder() / "packs" / name) << contents;
}

/// The id of the one design that was made from this.
std::string copy_of(Desk& desk, const std::string& original) {
    const auto folders = platform::folders_in(desk.user_folder() / "packs");
    REQUIRE(folders.size() == 1);
    std::string id = folders[0].filename().string();
    REQUIRE_THAT(id, Catch::Matchers::Matches(original + "-[0-9a-f]{5}"));
    return id;
}

std::filesystem::path design_file_of(Desk& desk, const std::string& id) {
    return desk.user_folder() / "packs" / id / "design.json";
}

const wilds::Content& shelved(Desk& desk) {
    return play::content_of<Wilds>(desk.app().library());
}

const wilds::Skill& first_card_of(Desk& desk, const std::string& climber_class) {
    const wilds::Content& content = shelved(desk);
    return content.skills[content.classes[content.classes.find(climber_class).value()].cards.front()];
}

const wilds::Giant& shelved_giant(Desk& desk, const std::string& id) {
    return shelved(desk).giants[shelved(desk).giants.find(id).value()];
}

void turn_chooser_to(Desk& desk, const std::string& chooser, std::string_view name) {
    for (int turns = 0; turns < 12 && !desk.says(name); ++turns) desk.click(chooser + "/previous");
    REQUIRE(desk.says(name));
}

void pick_class(Desk& desk, const std::string& id) {
    desk.click("pick/1");
    desk.click_on_any_page("picker/class/" + id, "picker/page/class");
    desk.click("picker/done");
}

/// It is won or lost in a few turns, so that a study takes no time.
constexpr std::string_view editor_stump = R"({"format": 1, "game": "wilds", "giants": [{"id": "stump", "name": "Stump",
    "map": ["=="], "crystals": [{"at": "a1", "value": 6}, {"at": "b1", "value": 6}],
    "threats": [{"id": "bite", "name": "Bite", "calm": {"steps": [{"do": "blight", "n": 4}]},
                 "enraged": {"steps": [{"do": "blight", "n": 4}]}}]}]})";

}  // namespace

TEST_CASE("a class is copied, changed, compared with its original, and found in set-up after a restart", "[editor]") {
    Desk desk;
    if (GENERATE(false, true)) desk.unplug_mouse();
    write_user_pack(desk, "stump.json", editor_stump);
    desk.restart();
    desk.app().set_language(Language::english);
    const int points = first_card_of(desk, "pathfinder").ap;

    desk.click("lab");
    turn_chooser_to(desk, "lab/giant", "Stump");
    desk.click_all({"lab/edit", "edit/copy/pathfinder", "edit/skills/1/ap/more"});
    retype(desk, "edit/classes/1/name", "Trailblazer");
    CHECK(first_card_of(desk, copy_of(desk, "pathfinder")).ap == points + 1);
    CHECK(first_card_of(desk, "pathfinder").ap == points);

    desk.click_all({"lab/compare", "study/giants", "study/games", "study/games", "study/start"});
    await_study(desk);
    CHECK(desk.says("Aino · Trailblazer"));
    CHECK(desk.says("Aino · Pathfinder"));

    desk.click_all({"lab/edit", "edit/done"});
    desk.restart();
    desk.click_all({"wilds/new", "seats/1"});
    pick_class(desk, copy_of(desk, "pathfinder"));
    desk.click("start");
    const auto game = desk.saved_game<Wilds>();
    const wilds::Content& played = *game.state().content;
    const wilds::Class& chosen = played.classes[game.state().climber(p1).climber_class];
    CHECK(chosen.id == copy_of(desk, "pathfinder"));
    CHECK(played.skills[chosen.cards.front()].ap == points + 1);
}

TEST_CASE("a character's cards and ability are edited through the forms of their steps", "[editor]") {
    Desk desk;
    desk.click_all({"lab", "lab/edit", "edit/kind/characters"});
    desk.check_layouts();
    desk.click_all({"edit/copy/aino", "edit/new-card", "edit/copies/more", "edit/skills/4/protects/grip",
                    "edit/skills/4/steps/add"});
    desk.check_layouts();
    desk.click_all({"menu/option/push", "edit/skills/4/steps/1/who", "menu/option/ally",
                    "edit/skills/4/steps/1/range/more", "edit/skills/4/steps/1/toward", "menu/option/up"});
    desk.check_layouts();
    desk.click_all({"edit/skills/4/steps/add", "menu/option/manual", "edit/skills/4/steps/up"});
    retype(desk, "edit/skills/4/steps/1/text", "Swap the values of two crystals.");
    CHECK(compact(read_json_file(design_file_of(desk, copy_of(desk, "aino")))["skills"].items[3]) ==
          compact(json(R"({"id": ")" + copy_of(desk, "aino") +
                       R"(-card", "name": "New card", "ap": 2, "protects": ["grip"], "steps": [
              {"do": "manual", "text": "Swap the values of two crystals."},
              {"do": "push", "n": 1, "toward": "up", "who": "ally", "range": 2}]})")));

    desk.click_all({"edit/card/1", "edit/remove-card", "edit/part/ability", "edit/characters/1/ability/once_a",
                    "menu/option/game"});
    desk.check_layouts();
    const wilds::Character& copy =
        shelved(desk).characters[shelved(desk).characters.find(copy_of(desk, "aino")).value()];
    CHECK(copy.cards.size() == 4);
    CHECK(copy.ability->once_a == wilds::Period::game);
    CHECK(desk.app().library().pictures().contains("wilds/portraits/" + copy_of(desk, "aino")));
    desk.click("edit/part/about");
    desk.check_layouts();

    desk.click_all({"edit/discard", "edit/question/yes"});
    desk.restart();
    CHECK_FALSE(shelved(desk).characters.find(copy_of(desk, "aino")));
}

TEST_CASE("an invalid edit shows the reader's fault, and neither it nor the file is lost", "[editor]") {
    Desk desk;
    desk.click_all({"lab", "lab/edit", "edit/copy/pathfinder"});
    const std::string good = read_text(design_file_of(desk, copy_of(desk, "pathfinder")));
    desk.click_all({"edit/skills/1/steps/1/who", "menu/option/same", "edit/skills/1/ap/more"});
    CHECK(desk.says("no earlier step chooses a climber"));
    CHECK(desk.says("› Steps 1"));
    CHECK(read_text(design_file_of(desk, copy_of(desk, "pathfinder"))) == good);

    desk.click_all({"lab/climb", "back", "edit/question/no", "edit/skills/1/steps/1/who", "menu/option/self"});
    CHECK_FALSE(desk.says("no earlier step"));
    CHECK(first_card_of(desk, copy_of(desk, "pathfinder")).ap == first_card_of(desk, "pathfinder").ap + 1);
    for (int undo = 0; undo < 3; ++undo) desk.key(ui::ctrl({'z'}));
    CHECK(read_text(design_file_of(desk, copy_of(desk, "pathfinder"))) == good);
}

TEST_CASE("a dropped picture becomes a giant that can be climbed", "[editor]") {
    Desk desk;
    const TemporaryFolder elsewhere;
    desk.click("lab");
    desk.drop(elsewhere.write("torn.png", "not a picture"));
    desk.click("warning");
    CHECK_FALSE(exists(desk.user_folder() / "packs"));

    desk.drop(elsewhere.write("photo.svg", R"(<svg viewBox="0 0 400 300"><rect width="400" height="300"/></svg>)"));
    const wilds::Scene before = shelved_giant(desk, copy_of(desk, "my-giant")).scene.value();
    CHECK(before.width * 3 == before.height * 4);
    desk.check_layouts();

    desk.click_all({"edit/part/map", "edit/rows/less"});
    CHECK(desk.says("a giant needs a crystal"));
    desk.click_all({"edit/brush/crystal", "edit/space/f8", "edit/giants/1/crystals/1/value/more",
                    "edit/giants/1/crystals/1/blighted"});
    desk.check_layouts();
    desk.click_all({"edit/brush/site", "edit/space/e3", "edit/brush/terrain/ledge"});
    desk.drag("edit/space/e5", {80, 0});

    const std::string side = "edit/giants/1/threats/2/enraged";
    desk.click_all({"edit/part/threats", "edit/giants/1/threats/add", "edit/side/enraged", side + "/mark",
                    "menu/option/fixed", side + "/spaces/c2", side + "/mark", "menu/option/active",
                    side + "/area/width/more", side + "/area/1/1", side + "/steps/1/who", "menu/option/marked"});
    desk.check_layouts();
    for (const std::string part : {"rules", "story"}) {
        desk.click("edit/part/" + part);
        desk.check_layouts();
    }

    desk.click_all({"lab/climb", "climb/start", "space/b1"});
    const auto game = desk.saved_game<Wilds>();
    const wilds::Giant& giant = game.state().giant();
    CHECK(giant.crystals == std::vector{wilds::Crystal{wilds::space_at(5, 7), 4, true}});
    CHECK(giant.mushroom_sites == std::vector{wilds::space_at(4, 2)});
    CHECK((game.state().terrain(wilds::space_at(4, 4)).ledge && game.state().terrain(wilds::space_at(5, 4)).ledge));
    CHECK(giant.threats[wilds::ThreatId{1}].enraged.area.size() == 14);
    desk.restart();
    CHECK(desk.app().library().pictures().at("wilds/giants/" + copy_of(desk, "my-giant")).parent_path().filename() ==
          copy_of(desk, "my-giant"));
}

TEST_CASE("a copy of a giant with special rules is stored whole, and can be shrunk, painted and restored", "[editor]") {
    Desk desk;
    const std::string id =
        GENERATE("kokko", "vipunen", "iku-turso", "nakki", "peikkoaiti", "ahdin-saukko", "kaksoiskyy");
    desk.click_all({"lab", "lab/edit", "edit/kind/giants"});
    desk.click_on_any_page("edit/copy/" + id, "edit/library");
    CHECK(shelved_giant(desk, copy_of(desk, id)).maps == shelved_giant(desk, id).maps);
    CHECK(desk.app().library().pictures().contains("wilds/giants/" + copy_of(desk, id)));
    const std::string whole = read_text(design_file_of(desk, copy_of(desk, id)));
    desk.click_all({"edit/rows/less", "edit/columns/less", "edit/brush/terrain/air", "edit/space/a1"});
    CHECK(desk.says("Kept only as a draft"));
    for (const std::string part : {"picture", "threats", "rules", "story"}) desk.click("edit/part/" + part);
    desk.click_all({"edit/undo", "edit/undo", "edit/undo"});
    CHECK(read_text(design_file_of(desk, copy_of(desk, id))) == whole);
}

TEST_CASE("a mutation is copied and changed, and set-up offers the copy", "[editor]") {
    Desk desk;
    desk.click_all({"lab", "lab/edit", "edit/kind/mutations", "edit/copy/thin-air"});
    desk.check_layouts();
    desk.click_all({"edit/mutations/1/after_threat/1/n/more", "edit/part/burdens"});
    desk.check_layouts();
    desk.restart();
    desk.click_all({"wilds/new", "mutations"});
    CHECK(desk.says("takes 2 damage if on the upper half"));
}

TEST_CASE("the longest texts that can be typed fit in the editor, the lab and set-up", "[editor]") {
    Desk desk;
    std::string long_text;
    while (long_text.size() < 170) long_text += "Wilhelmiinan köysi ";
    desk.click_all({"lab", "lab/edit", "edit/copy/pathfinder", "edit/skills/1/steps/1/do", "menu/option/manual"});
    for (const std::string field : {"edit/classes/1/name", "edit/skills/1/name", "edit/skills/1/steps/1/text"})
        retype(desk, field, long_text);
    desk.check_layouts();
    desk.click("edit/part/about");
    retype(desk, "edit/classes/1/text", long_text);
    desk.click("lab/climb");
    desk.check_layouts();
    desk.click_all({"back", "wilds/new", "seats/1"});
    pick_class(desk, std::prev(shelved(desk).classes.end())->id);
    desk.click("seats/4");
    desk.check_layouts();
}

TEST_CASE("a box's rules, mushrooms and injuries apply only to a game that is started with it", "[editor]") {
    Desk desk;
    const wilds::Content usual = shelved(desk);
    desk.click_all({"lab", "lab/edit", "edit/kind/boxes", "edit/copy/", "edit/boxes/1/rules/hand_size/more"});
    desk.check_layouts();
    desk.click_all({"edit/part/mushrooms", "edit/boxes/1/mushrooms/1/remove"});
    desk.check_layouts();
    desk.click_all({"edit/part/injuries", "edit/boxes/1/injuries/1/extra_cost/climb/more"});
    desk.check_layouts();
    desk.click("lab/climb");
    desk.check_layouts();

    const bool picks_it = GENERATE(true, false);
    desk.restart();
    desk.click("wilds/new");
    if (picks_it) desk.click("box/1");
    desk.click("start");
    const auto game = desk.saved_game<Wilds>();
    const wilds::Content& played = *game.state().content;
    const int more = picks_it ? 1 : 0;
    CHECK(std::ssize(game.state().climber(p1).hand) == usual.rules.hand_size + more);
    CHECK(std::ssize(played.mushrooms) == std::ssize(usual.mushrooms) - more);
    CHECK(played.injuries.begin()->extra_cost[0] == usual.injuries.begin()->extra_cost[0] + more);
}

TEST_CASE("the open lab reloads a changed pack, and keeps the last good version of a broken one", "[editor]") {
    Desk desk;
    const auto pack = [](const std::string& points) {
        return R"({"format": 1, "game": "wilds",
                   "skills": [{"id": "vault", "name": "Pole Vault", "ap": )" +
               points + "}]}";
    };
    const auto points = [&] { return shelved(desk).skills[shelved(desk).skills.find("vault").value()].ap; };
    desk.click("lab");
    write_user_pack(desk, "mine.json", pack("9"));
    let_lab_rest(desk);
    CHECK(desk.says("Pole Vault"));

    write_user_pack(desk, "mine.json", pack("999"));
    let_lab_rest(desk);
    CHECK(desk.says("mine.json:2: skills[vault].ap"));
    CHECK(points() == 9);
    desk.check_layouts();

    write_user_pack(desk, "mine.json", pack("12"));
    let_lab_rest(desk);
    CHECK_FALSE(desk.says("mine.json"));
    CHECK(points() == 12);
}

TEST_CASE("the editor takes in a change to its file, and keeps a copy before it writes over one", "[editor]") {
    Desk desk;
    desk.click_all({"lab", "lab/edit", "edit/copy/pathfinder"});
    const std::string edited = R"(// Mine.
        {"format": 1, "game": "wilds", "classes": [{"id": ")" +
                               copy_of(desk, "pathfinder") + R"(", "name": "Roamer", "cards": ["vault"]}]})";
    write_user_pack(desk, copy_of(desk, "pathfinder") + "/design.json", edited);
    let_lab_rest(desk);
    CHECK(desk.says("Roamer"));
    desk.click("edit/adopt");
    CHECK(first_card_of(desk, copy_of(desk, "pathfinder")).id == copy_of(desk, "pathfinder") + "-vault");
    CHECK(read_text(design_file_of(desk, copy_of(desk, "pathfinder")).string() + ".bak") == edited);
}

TEST_CASE("the examples in docs/making.md load from the packs folder and are played from set-up", "[editor]") {
    Desk desk;
    int written = 0;
    for (const std::string& pack : packs_in_doc("making.md"))
        write_user_pack(desk, std::to_string(++written) + ".json", pack);
    desk.restart();
    CHECK(desk.control("warning") == nullptr);
    CHECK(desk.app().library().warnings().empty());
    if (GENERATE(true, false)) {
        desk.click_all({"wilds/new", "seats/1", "box/1"});
        desk.click_on_any_page("giant/old-spruce", "giants");
        pick_class(desk, "tar-burner");
        desk.check_layouts();
        desk.click("start");
        const auto game = desk.saved_game<Wilds>();
        CHECK(game.state().giant().id == "old-spruce");
        CHECK(game.state().rules().jump_cost == 2);
        CHECK(game.state().content->classes[game.state().climber(p1).climber_class].id == "tar-burner");
    } else {
        desk.click_all({"kilta/new", "set/macaws", "box/3", "set/otters", "start"});
        CHECK(test::written(desk.saved_game<Kilta>()).find("quick-dip") != std::string::npos);
    }
}

TEST_CASE("a version that the reader refuses is there again after a restart, until it is given up", "[editor]") {
    Desk desk;
    desk.click_all({"lab", "lab/edit", "edit/copy/pathfinder", "edit/skills/1/steps/1/who", "menu/option/same"});
    const std::string open = "edit/open/" + copy_of(desk, "pathfinder");
    if (GENERATE(false, true)) {
        desk.click("edit/done");
        desk.check_layouts();
        desk.click("edit/question/draft");
    }
    desk.restart();
    desk.app().set_language(Language::english);
    desk.click_all({"lab", "lab/edit"});
    CHECK(desk.says("Draft"));
    desk.click(open);
    CHECK(desk.says("no earlier step chooses a climber"));
    CHECK_FALSE(desk.can_click("edit/undo"));
    desk.click_all({"edit/done", "edit/question/yes"});
    CHECK_FALSE(desk.says("Draft"));
    desk.click(open);
    CHECK_FALSE(desk.says("no earlier step"));
}

TEST_CASE("a name that is cleared keeps the focus, and a design is not stored without one", "[editor]") {
    Desk desk;
    desk.click_all({"lab", "lab/edit", "edit/copy/pathfinder", "edit/classes/1/name/clear"});
    CHECK(desk.says("a name is needed"));
    desk.type("Yömetsä");
    desk.click("edit/done");
    CHECK(desk.says("Yömetsä"));
}

TEST_CASE("a card without a name is told by its place", "[editor]") {
    Desk desk;
    desk.click_all({"lab", "lab/edit", "edit/copy/pathfinder", "edit/skills/1/name/clear"});
    CHECK(desk.says("Cards 1 › Name: a name is needed"));
}

TEST_CASE("a picture can be chosen where it can be dropped", "[editor]") {
    Desk desk;
    const TemporaryFolder elsewhere;
    elsewhere.write("art.svg", R"(<svg viewBox="0 0 4 3"><rect width="4" height="3"/></svg>)");
    elsewhere.write("notes.json", "{}");
    desk.click_all({"lab", "lab/edit", "edit/copy/pathfinder", "edit/part/about", "edit/choose-picture", "files/path"});
    desk.key(ui::ctrl({'a'}));
    desk.type(elsewhere.path().string());
    desk.key(ui::keys::enter);
    CHECK_FALSE(desk.says("notes.json"));
    desk.click("files/entry/art.svg");
    CHECK(read_text(desk.app().library().pictures().at("wilds/classes/" + copy_of(desk, "pathfinder"))) ==
          read_text(elsewhere / "art.svg"));
}

TEST_CASE("in a long text the arrows go from row to row, and a full field says so", "[editor]") {
    Desk desk;
    desk.click_all({"lab", "lab/edit", "edit/kind/giants", "edit/copy/otso", "edit/part/story"});
    const std::string field = "edit/giants/1/story/opening";
    desk.click(field);
    desk.key(ui::keys::end);
    desk.key(ui::keys::up);
    desk.type("#");
    const std::string& text = *desk.control(field)->text;
    CHECK(text.find('#') > 10);
    CHECK(text.find('#') < text.size() - 10);
    desk.type(std::string(400, 'x'));
    CHECK(desk.says("400 / 400"));
}

}  // namespace gamenight::test
