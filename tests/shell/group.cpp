// The group is remembered.
#include <fstream>

#include "games/kilta/rules/game.hpp"
#include "games/wilds/module.hpp"
#include "games/wilds/rules/game.hpp"
#include "json/files.hpp"
#include "storage/standings.hpp"
#include "support/screens/desk.hpp"
#include "support/screens/test_clock.hpp"

namespace gamenight::test {

namespace {

void type_names(Desk& desk, const Strings& names) {
    desk.click("seats/" + std::to_string(names.size()));
    for (std::size_t at = 0; at < names.size(); ++at) {
        desk.click("name/" + std::to_string(at + 1));
        desk.key(ui::ctrl({'a'}));
        desk.type(names[at]);
    }
}

void start_again(Desk& desk) {
    desk.restart();
    desk.app().set_language(Language::english);
}

storage::GameRecord race_record(const Strings& names, std::size_t winner, std::time_t hours) {
    storage::GameRecord record{storage::new_game_id(), library().games().front(), 1'700'000'000 + hours * 3600, 30};
    for (const std::string& name : names) record.players.push_back({name, false, record.players.size() == winner});
    return record;
}

void win_kilta(Desk& desk) {
    desk.open(R"("game": "kilta", "players": [{"name": "Maija", "hand": ["spyglass", "spyglass"],
        "stall": [["junk"], ["junk"], ["junk"], ["junk"], ["junk"], ["junk"], ["junk"]]}, {"name": "Eero"}],
        "market": ["acorn", "acorn", "acorn", "acorn", "acorn"], "market_deck": ["cookies", "gamble"])");
    desk.click_all({"lift-curtain", "do/build", "do/build"});
}

}  // namespace

TEST_CASE("players are kept with their looks, and each is seated with one click", "[group]") {
    Desk desk;
    desk.click("kilta/new");
    type_names(desk, {"Maija", "Eero", "Wilhelmiina Wirkkuli"});
    desk.click_all({"look/2", "look/frog", "look/violet"});
    desk.check_layouts();
    desk.click_all({"look/close", "start"});
    const play::Look frog{play::Portrait::frog, play::PlayerColour::violet};
    CHECK(desk.saved_game<Kilta>().seats()[1].look == frog);

    start_again(desk);
    desk.click_all({"wilds/new", "kept/1", "kept/2", "kept/2"});
    desk.check_layouts();
    desk.click("start");
    const auto climb = desk.saved_game<Wilds>();
    CHECK(climb.given_names() == Strings{"Wilhelmiina Wirkkuli", "Eero"});
    CHECK(climb.seats()[1].look == frog);
    CHECK(desk.app().group().players.size() == 3);
}

TEST_CASE("set-up remembers the last evening, and a quick start leaves that alone", "[group]") {
    Desk desk;
    desk.click_all({"wilds/new", "seats/3", "sitter/3/hard", "giant/kokko", "difficulty/hard", "start"});
    const wilds::State first = desk.saved_game<Wilds>().state();
    desk.click_all({"menu", "menu/leave", "kilta/quick"});
    start_again(desk);
    desk.click_all({"wilds/new", "start"});
    const auto second = desk.saved_game<Wilds>();
    CHECK(second.state().giant().id == "kokko");
    CHECK(wilds::setup_of(second).difficulty == wilds::Difficulty::hard);
    CHECK(second.seats().at(2).bot == sim::Level::hard);
    CHECK(second.state().climbers[1].character == first.climbers[1].character);

    desk.click_all({"menu", "menu/leave", "kilta/new", "sets/random", "start"});
    const Json sets = desk.saved_game<Kilta>().setup();
    start_again(desk);
    desk.click_all({"kilta/new", "start"});
    CHECK(desk.saved_game<Kilta>().setup() == sets);
}

TEST_CASE("two seats cannot share a name", "[group]") {
    Desk desk;
    desk.click(GENERATE("kilta/new", "wilds/new"));
    type_names(desk, {"Äijä", "äijä "});
    CHECK_FALSE(desk.can_click("start"));
    desk.click("quick");
    CHECK(desk.says("Two seats cannot both be called"));
    CHECK(desk.saves().empty());
}

TEST_CASE("the people of earlier results are kept players, until they are forgotten", "[group]") {
    Desk desk;
    desk.record(race_record({"maija", "Pelaaja 2"}, 0, 0));
    desk.record(race_record({"Maija", "Eero"}, 0, 1));
    desk.record(climb_record({"Aino"}, 12, {"otso", wilds::Difficulty::easy, 0}));
    start_again(desk);
    REQUIRE(desk.app().group().players.size() == 2);
    desk.click_all({"kilta/new", "kept/2", "look/1", "look/forget"});
    start_again(desk);
    REQUIRE(desk.app().group().players.size() == 1);
    CHECK(desk.app().group().players[0].name == "Maija");
    desk.click_all({"results", "player/2"});
    CHECK(desk.says("Won 2 of 2"));
}

TEST_CASE("two windows keep each other's players, and a damaged file is set aside", "[group]") {
    const TemporaryFolder folder;
    const auto seat = [](const char* name) {
        return [name](storage::Group& group) { group.sit_down({{.name = name, .look = group.spare_look()}}); };
    };
    storage::GroupFile one(folder / "players.json");
    storage::GroupFile other(folder / "players.json");
    one.change(seat("Maija"));
    other.change(seat("Eero"));
    REQUIRE(other.group().players.size() == 2);
    CHECK(other.group().players[0].look.colour != other.group().players[1].look.colour);

    std::ofstream(folder / "players.json") << "{";
    CHECK(other.change(seat("Liisa")).has_value());
    CHECK(read_file(folder / "damaged" / "players.json") == "{");
    CHECK_FALSE(one.read().has_value());
    CHECK(one.group().players.size() == 3);
}

TEST_CASE("two who want the same look are told apart", "[group]") {
    const play::Look owl{play::Portrait::owl, play::PlayerColour::orange};
    const std::vector<play::Look> looks = play::looks_of({{}, {.look = owl}, {.look = owl}, {}});
    CHECK(looks[1] == owl);
    for (const play::Look& look : looks) {
        CHECK(std::ranges::count(looks, look.portrait, &play::Look::portrait) == 1);
        CHECK(std::ranges::count(looks, look.colour, &play::Look::colour) == 1);
    }
}

TEST_CASE("the same people play again, but with other sets, another giant or the other game", "[group]") {
    Desk desk;
    win_kilta(desk);
    const Json played = desk.saved_game<Kilta>().setup();
    desk.click("ending/again");
    CHECK(desk.says("Won 1 of 1"));
    desk.check_layouts();
    desk.click_all({"again/kilta", "start"});
    const auto race = desk.saved_game<Kilta>();
    CHECK(race.given_names() == Strings{"Maija", "Eero"});
    const auto is_new = [&](const Json& set) { return std::ranges::count(played.find("sets")->items, set) == 0; };
    CHECK(std::ranges::count_if(race.setup().find("sets")->items, is_new) >= 2);

    win_kilta(desk);
    desk.click_all({"ending/again", "again/wilds", "start"});
    CHECK(desk.saved_game<Wilds>().given_names() == Strings{"Maija", "Eero"});

    desk.open(R"("game": "wilds", "giant": "otso", "crystals": {"d3": 1}, "threats": [{"id": "roar"}],
        "climbers": [{"name": "Eero", "character": "kullervo", "class": "seer", "at": "d3", "hand": ["grit"], "deck": ["grit"]}])",
              {"activate grit", "strike 1"});
    desk.click_all({"ending/again", "again/wilds", "start"});
    const auto climb = desk.saved_game<Wilds>();
    CHECK(climb.state().giant().id == "iso-harka");
    CHECK(climb.state().content->characters[climb.state().climbers[0].character].id == "kullervo");
}

TEST_CASE("results have the evening's score, head-to-head records and the team's giants", "[group]") {
    Desk desk;
    const auto climb = [](const Strings& names, const char* giant, int crystals_left, std::time_t hours) {
        storage::GameRecord record = climb_record({names[0]}, 12, {giant, wilds::Difficulty::easy, crystals_left});
        if (names.size() > 1) record.players.push_back({names[1], false, crystals_left == 0});
        record.id = storage::new_game_id();
        record.ended = 1'700'000'000 + hours * 3600;
        return record;
    };
    desk.record(race_record({"Maija", "Eero"}, 1, 0));
    desk.record(climb({"Maija", "Eero"}, "kokko", 0, 1));
    desk.record(climb({"Maija"}, "vipunen", 0, 2));
    desk.record(race_record({"Maija", "Eero", "Wilhelmiina Wirkkuli"}, 0, 48));
    desk.record(race_record({"Eero", "Maija"}, 1, 49));
    desk.record(climb({"Eero", "Maija"}, "otso", 3, 51));
    start_again(desk);
    desk.click("results");
    CHECK(desk.says("Won 2 of 3"));
    CHECK(desk.says("Won 0 of 3"));
    CHECK(desk.says("Giants freed: 1 of"));
    CHECK(desk.control("trophy/1")->tip == "Kokko");
    desk.check_layouts();
    desk.click("player/2");
    CHECK(desk.says("Giants freed: 2 of"));
    CHECK(desk.control("rivalry/1")->tip == "Against Eero: won 2, lost 1.");
    desk.check_layouts();
}

TEST_CASE("Kilta's ending tells of the thefts", "[group]") {
    Desk desk;
    desk.open(
        R"("game": "kilta", "players": [{"name": "Maija", "hand": ["dirty-exchange", "spyglass", "spyglass", "junk"],
        "stall": [["junk"], ["junk"], ["junk"], ["junk"], ["junk"], ["junk"], ["junk"]]}, {"name": "Eero", "hand": ["junk"], "discard": ["cookies"]}],
        "market": ["acorn", "acorn", "acorn", "acorn", "acorn"], "market_deck": ["cookies", "gamble"])",
        {"play dirty-exchange p2", "choose junk", "build spyglass spyglass"});
    CHECK(desk.says("Maija was never behind."));
    CHECK(desk.says("Maija stole a card from Eero. Maija played on Eero: Dirty Exchange."));
}

TEST_CASE("a climb's ending tells who broke which crystal, who helped, and why it was lost", "[group]") {
    Desk desk;
    desk.open(
        R"("game": "wilds", "giant": "dummy", "crystals": {"c1": 1, "c6": 2}, "threats": [{"id": "swipe"}, {"id": "doze"}], "climbers": [
        {"character": "aino", "class": "trainee", "at": "c1", "damage": 9, "hand": ["three"], "deck": ["two", "two"], "mushrooms": []},
        {"character": "kullervo", "class": "trainee", "at": "a1", "damage": 1, "hand": ["three"], "deck": ["two", "two"]}])",
        {"activate three", "strike 1", "end", "activate three", "end", "refill"});
    CHECK(desk.says("Aino broke the crystal at C1."));
    CHECK(desk.says("Aino was defeated on turn 1"));
    CHECK(desk.says("The last blow: Swipe."));
    desk.check_layouts();

    desk.open(R"("game": "wilds", "giant": "otso", "crystals": {"d1": 1}, "threats": [{"id": "roar"}], "climbers": [
        {"character": "aino", "class": "pathfinder", "at": "d1", "damage": 5, "hand": ["grit"], "deck": ["grit"]},
        {"character": "kullervo", "class": "seer", "at": "c1", "hand": ["poultice"], "deck": ["grit"]}])",
              {"p2 skill poultice p1", "activate grit", "strike 1"});
    CHECK(desk.says("Kullervo helped Aino."));
}

TEST_CASE("the winning move is seen on the table before the ending", "[group]") {
    Desk desk;
    desk.open(R"("game": "kilta", "players": [{"hand": ["spyglass", "spyglass"],
        "stall": [["junk"], ["junk"], ["junk"], ["junk"], ["junk"], ["junk"], ["junk"]]}, {}])");
    desk.app().tick({});
    desk.click_all({"lift-curtain", "do/build", "do/build"});
    CHECK(desk.says("Built stack 8"));
    CHECK(desk.control("ending/rematch") == nullptr);
    if (GENERATE(true, false)) {
        desk.key(ui::keys::space);
    } else {
        TestClock(desk).run();
    }
    CHECK(desk.can_click("ending/rematch"));
}

TEST_CASE("a hand that is opened tells what the others did to it", "[group]") {
    Desk desk;
    desk.open(
        R"("game": "kilta", "players": [{"name": "Maija", "hand": ["nuisance"]}, {"name": "Eero", "hand": ["cookies"]}])",
        {"play nuisance p2", "discard"});
    desk.click("lift-curtain");
    CHECK(std::ranges::count(desk.texts(), "Maija played Nuisance on Eero. Eero discarded Cookies.") == 1);
}

TEST_CASE("Tab leads from a name that has been typed to the next one", "[group]") {
    Desk desk;
    desk.click_all({"kilta/new", "name/1"});
    desk.type("Maija");
    desk.key(ui::keys::tab);
    CHECK(desk.driver().focus() == "name/2");
}

}  // namespace gamenight::test
