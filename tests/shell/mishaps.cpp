// What the window does when files are broken, missing or changed behind its back.
#include <fstream>

#include "json/files.hpp"
#include "support/screens/desk.hpp"
#include "ui/main_loop.hpp"

namespace gamenight::test {
namespace {

const std::string two_merchants = R"("game": "kilta", "players": [{"name": "Aino"}, {"name": "Eero"}])";

const std::string both_can_win = R"("game": "kilta", "players": [
    {"name": "Aino", "hand": ["spyglass", "spyglass"], "stall": [["junk"], ["junk"], ["junk"], ["junk"], ["junk"], ["junk"], ["junk"]]},
    {"name": "Eero", "hand": ["spyglass", "spyglass"], "stall": [["junk"], ["junk"], ["junk"], ["junk"], ["junk"], ["junk"], ["junk"]]}])";

void put_file(const std::filesystem::path& file, std::string_view contents) {
    create_directories(file.parent_path());
    std::ofstream(file) << contents;
}

void pass_the_turn(Desk& desk) {
    if (desk.can_click("lift-curtain")) desk.click("lift-curtain");
    desk.click("do/pass");
}

void build_last_stack(Desk& desk) {
    desk.click_all({"lift-curtain", "do/build", "do/build"});
}

}  // namespace

TEST_CASE("the window loads the user's packs with their art, and tells of a broken one", "[mishaps]") {
    Desk desk;
    const auto own = desk.user_folder() / "packs" / "oma pää";
    for (const char* name : {"wilds-pack-1.json", "logger.svg"})
        put_file(own / name, read_text(test_file("saves") / name));
    put_file(own / "typo.json", R"({"format": 1, "game": "wilds", "clases": []})");
    desk.restart();
    CHECK(desk.says("typo.json:1: clases: unknown key"));
    desk.check_nothing_clipped();

    const Json script = json(R"({"position": {"game": "wilds", "giant": "stump", "crystals": {"c4": 3},
        "threats": [{"id": "creak"}], "climbers": [{"character": "aino", "class": "logger", "at": "a1", "hand": ["log-roll"]}]}})");
    desk.app().show_game(play::open_document(script, desk.app().library(), english()));
    desk.driver().rebuild();
    CHECK(std::ranges::any_of(desk.driver().nodes(), [&](const ui::Node& node) {
        const auto* picture = std::get_if<ui::Picture>(&node.look);
        return picture != nullptr && picture->name == canonical(own / "logger.svg").string();
    }));
}

TEST_CASE("when nothing can be saved the window warns, play goes on, and a later move saves it all",
          "[mishaps][threads]") {
    Desk desk;
    desk.open(two_merchants);
    pass_the_turn(desk);
    const auto saves = desk.user_folder() / "saves";
    rename(saves, desk.user_folder() / "away");
    put_file(saves, "in the way");
    pass_the_turn(desk);
    CHECK(desk.says("could not be saved"));
    desk.click("warning");

    remove(saves);
    rename(desk.user_folder() / "away", saves);
    CHECK(desk.saved_game<Kilta>().turn() == 2);
    pass_the_turn(desk);
    CHECK(desk.saves().size() == 1);
    CHECK(desk.saved_game<Kilta>().turn() == 4);
}

TEST_CASE("the menu says that a save was damaged, and offers the one before", "[mishaps]") {
    Desk desk;
    desk.open(two_merchants);
    pass_the_turn(desk);
    pass_the_turn(desk);
    std::filesystem::resize_file(desk.saves().at(0), 500);
    desk.app().set_language(Language::english);
    desk.restart();
    CHECK(desk.says("A save was damaged"));
    CHECK(desk.saved_game<Kilta>().turn() == 2);
}

TEST_CASE("a game whose save another window has changed goes on in a save of its own", "[mishaps][threads]") {
    Desk desk;
    desk.open(two_merchants);
    pass_the_turn(desk);
    const auto shared = desk.saves().at(0);
    const std::string id = desk.saved_game<Kilta>().id();
    const std::string theirs = read_text(shared) + "\n";
    put_file(shared, theirs);
    last_write_time(shared, last_write_time(shared) - std::chrono::hours(1));
    pass_the_turn(desk);
    CHECK(desk.says("goes on in a new save"));
    CHECK((read_text(shared) == theirs));
    CHECK(desk.saves().size() == 2);
    CHECK(desk.saved_game<Kilta>().turn() == 3);
    CHECK(desk.saved_game<Kilta>().id() != id);
}

TEST_CASE("an exception in a screen leads to the menu, and does not close the window", "[mishaps]") {
    struct BrokenScreen : shell::Screen {
        void build(ui::Canvas& /*canvas*/) override {}
        ui::Tick tick(ui::Time /*now*/) override { throw std::length_error("a pile is full"); }
    };
    Desk desk;
    desk.app().show(std::make_unique<BrokenScreen>());
    ui::MainLoop(desk.app(), platform::resource_folder() / "assets", ui::Size{960, 540}).run(ui::Time(20));
    desk.driver().rebuild();
    CHECK(desk.says("a pile is full"));
    CHECK(desk.control("kilta/new") != nullptr);
}

TEST_CASE("a player's name is only ever text", "[mishaps]") {
    const std::string name = GENERATE("{n} {0} {{", "%s %n 100%", "../a/b\\\"c", "Päivi 🦊");
    Desk desk;
    desk.open(R"("game": "kilta", "players": [{"name": "Aino"}, {"name": )" + compact(name) + "}]");
    pass_the_turn(desk);
    CHECK(desk.says(name.starts_with("Päivi") ? "Päivi ?" : name));
    CHECK(desk.says("no letter U+1F98A") == name.starts_with("Päivi"));
    pass_the_turn(desk);
    REQUIRE(desk.saves().size() == 1);
    CHECK(desk.saves()[0].filename().string().find_first_not_of("abcdefiklnjost0123456789-.") == std::string::npos);
    CHECK(desk.saved_game<Kilta>().seats()[1].name == name);
}

TEST_CASE("the list of saves holds on to no save that is not on its page", "[mishaps]") {
    Desk desk;
    for (int games = 0; games < 5; ++games) {
        desk.open(two_merchants);
        pass_the_turn(desk);
    }
    desk.click_all({"menu", "menu/leave", "saves"});
    REQUIRE(desk.says("Aino"));
    desk.click("saves/next");
    for (const auto& save : desk.saves()) {
        std::string text = read_file(save);
        put_file(save, text.replace(text.find("Aino"), 4, "Oona"));
    }
    desk.click("saves/previous");
    CHECK(desk.says("Oona"));
    CHECK_FALSE(desk.says("Aino"));
}

TEST_CASE("after an empty or a damaged file of results or settings, the next ones are stored", "[mishaps]") {
    Desk desk;
    const std::string contents = GENERATE("", R"({"format": 1, )");
    for (const char* name : {"records.json", "settings.json"}) put_file(desk.user_folder() / name, contents);
    desk.restart();
    desk.click("warning");
    desk.app().change_settings({.volume = 0});
    desk.open(both_can_win);
    build_last_stack(desk);
    desk.restart();
    CHECK(desk.control("warning") == nullptr);
    CHECK(desk.app().settings().volume == 0);
    CHECK(desk.app().records().games()->size() == 1);
}

TEST_CASE("a copy of a save that ends otherwise leaves the original's result", "[mishaps]") {
    Desk desk;
    const TemporaryFolder elsewhere;
    desk.open(both_can_win);
    pass_the_turn(desk);
    copy_file(desk.saves().at(0), elsewhere / "copy.json");
    build_last_stack(desk);
    desk.drop(elsewhere / "copy.json");
    pass_the_turn(desk);
    build_last_stack(desk);
    desk.restart();
    const storage::GameRecords games = *desk.app().records().games();
    REQUIRE(games.size() == 2);
    CHECK(games[0].was_won_by("Eero"));
    CHECK(games[1].was_won_by("Aino"));
}

}  // namespace gamenight::test
