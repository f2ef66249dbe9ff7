// A real file of each stored kind and format, which every later version must open. Never change one: add another.
#include "platform/paths.hpp"
#include "play/lesson.hpp"
#include "storage/group.hpp"
#include "storage/records.hpp"
#include "storage/settings.hpp"
#include "support/complaints.hpp"
#include "support/saved_play.hpp"

namespace gamenight::test {

TEST_CASE("saves of format 1 still open", "[kept]") {
    const std::string game = GENERATE("kilta", "wilds");
    const play::Opened opened =
        play::open_document(read_json_file(test_file("saves/" + game + "-1.json")), library(), english());
    Json report = report_of(opened.session, opened.rejection);
    CHECK(compact(report["refused"]) == "null");
    CHECK(look_up(report, "turn").number == 4);
    CHECK(look_up(report, "p1.name").text == "Päivi");
    CHECK(compact(look_up(report, game == "kilta" ? "p1.hand" : "p1.at")) ==
          (game == "kilta" ? R"(["junk","junk","junk","nuisance","flexible-shopkeeper"])" : R"("g1")"));
}

TEST_CASE("settings of format 1 still open", "[kept]") {
    const storage::Settings settings = storage::read_settings(test_file("saves/settings-1.json"));
    CHECK(settings.language == Language::finnish);
    CHECK(settings.reduced_motion);
    CHECK(settings.text_size == 125);
}

TEST_CASE("players of format 1 still open", "[kept]") {
    const TemporaryFolder folder;
    copy_file(test_file("saves/players-1.json"), folder / "players.json");
    storage::GroupFile file(folder / "players.json");
    REQUIRE_FALSE(file.read());
    CHECK(file.group().find("päivi")->look == play::Look{play::Portrait::otter, play::PlayerColour::mint});
    CHECK(file.group().seats.at(1).bot == sim::Level::hard);
    CHECK(file.group().setup_of("kilta").find("sets")->items.size() == 3);
}

TEST_CASE("records of format 1 still open", "[kept]") {
    storage::Records records(library().games(), test_file("saves/records-1.json"));
    records.read();
    REQUIRE(records.games()->size() == 2);
    CHECK(records.games()->at(0).was_won_by("Päivi"));
    CHECK(records.games()->at(0).game->id() == "kilta");
    CHECK(records.games()->at(1).game->id() == "wilds");
    CHECK(wilds::climb_in(records.games()->at(1).details).giant == "otso");
}

TEST_CASE("packs of format 1 still open", "[kept]") {
    const play::ContentLibrary loaded =
        library_with({test_file("saves/kilta-pack-1.json"), test_file("saves/wilds-pack-1.json")});
    const kilta::Content& kilta = play::content_of<Kilta>(loaded);
    CHECK(kilta.sets[kilta.sets.find("otters").value()].cards.size() == 3);
    const wilds::Content& wilds = play::content_of<Wilds>(loaded);
    CHECK(wilds.giants[wilds.giants.find("stump").value()].crystals.size() == 2);
    CHECK(wilds.classes[wilds.classes.find("logger").value()].name.finnish == "Tukkijätkä");
    CHECK(loaded.pictures().contains("wilds/classes/logger"));
}

TEST_CASE("lessons of format 1 still open", "[kept]") {
    const auto lesson = (play::read_lesson(read_json_file(test_file("saves/lesson-1.json")), library(), english()));
    CHECK(lesson.cover.name.finnish == "Ostaminen ja ylihinta");
    REQUIRE(lesson.steps.size() == 9);
    CHECK(lesson.steps[7].pointers.size() == 3);
    CHECK(lesson.tables.at(1).history().current().move == "buy 2 with spyglass acorn");
}

TEST_CASE("a file of any kind from a newer version is refused by name, and not written over", "[kept]") {
    const TemporaryFolder folder;
    const std::string contents = R"({"format": 2, "game": "chess", "unheard_of": []})";
    const auto file = folder.write("newer.json", contents);
    const std::string refusal =
        platform::to_utf8(file) + ":1: format: a newer Game Night wrote this file; this one reads format 1";
    CHECK(complaint([&] { storage::read_settings(file); }) == refusal);
    CHECK(complaint([&] {
              storage::Records(library().games(), file).add({.id = "a", .game = &kilta::game_module()});
          }) == refusal);
    CHECK(complaint([&] { library_with({file}); }) == refusal);
    CHECK(complaint([&] { play::open_document(read_json_file(file), library(), english()); }) == refusal);
    CHECK(complaint([&] { play::read_lesson(read_json_file(file), library(), english()); }) == refusal);
    CHECK(read_text(file) == contents);
}

}  // namespace gamenight::test
