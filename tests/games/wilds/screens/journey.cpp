// A journey from its first climb to its ending, with the program closed in between.
#include "games/wilds/journey.hpp"

#include <fstream>

#include "games/wilds/formats/formats.hpp"
#include "support/catch.hpp"
#include "support/screens/test_clock.hpp"

namespace gamenight::test {
namespace {

std::vector<wilds::Journey> journeys_at(Desk& desk) {
    return wilds::find_journeys(*desk.app().records().games(), desk.app().saves()->unfinished());
}

void open_map(Desk& desk) {
    desk.restart();
    desk.click("wilds/journey");
    while (desk.control("journey/new") == nullptr) TestClock(desk).run();
}

void set_out_for(Desk& desk, const std::string& giant) {
    desk.click_all({"journey/giant/" + giant, "journey/climb"});
}

/// The random bot always loses, and `normal` seldom does on easy.
void let_bots_climb(Desk& desk, std::size_t seats, const std::string& level) {
    desk.click("seats/" + std::to_string(seats));
    for (std::size_t seat = 1; seat <= seats; ++seat) desk.click("sitter/" + std::to_string(seat) + "/" + level);
    desk.click("start");
    TestClock(desk).run();
    REQUIRE(desk.can_click("ending/journey"));
}

TEST_CASE("a whole journey is played, with a restart between its climbs and players coming and going",
          "[journey][threads]") {
    const wilds::JourneyMap map = wilds::read_journey_map();
    Desk desk;
    open_map(desk);
    desk.check_layouts();
    std::vector<wilds::Road> roads = roads_of({}, map);
    for (std::size_t climbs = 1; !roads.empty(); ++climbs) {
        REQUIRE(climbs < 20);
        set_out_for(desk, map.stop(roads.front().to).giant);
        let_bots_climb(desk, climbs % 2 + 1, "normal");

        open_map(desk);
        const std::vector<wilds::Journey> journeys = journeys_at(desk);
        REQUIRE(journeys.size() == 1);
        REQUIRE(journeys[0].climbs.size() == climbs);
        CHECK(journeys[0].climbs.back().giant == map.stop(roads.front().to).giant);
        roads = roads_of(journeys[0], map);
    }
    CHECK(std::ranges::count(journeys_at(desk)[0].climbs, true, &wilds::Journey::Climb::won) == std::ssize(map.legs));
    CHECK(desk.says(map.ending.english.substr(0, 30)));
    CHECK(desk.control("journey/climb") == nullptr);
    desk.check_layouts();
    desk.check_nothing_clipped();
}

TEST_CASE("a defeat leaves the road open, with a grudge for those who press on", "[journey][threads]") {
    Desk desk;
    open_map(desk);
    set_out_for(desk, "otso");
    let_bots_climb(desk, 1, "random");
    open_map(desk);
    desk.click("journey/giant/tulikettu");
    CHECK_FALSE(desk.can_click("journey/climb"));
    const auto [giant, mutations] =
        GENERATE(table<std::string, std::size_t>({{"otso", 0}, {"loyly", 0}, {"nakki", 1}}));
    set_out_for(desk, giant);
    CHECK(desk.says("A grudge follows you") == (mutations > 0));
    desk.check_layouts();
    desk.click("start");
    CHECK(desk.saved_game<Wilds>().state().mutations.size() == mutations);
}

TEST_CASE("several journeys are under way at once, each with its unfinished climb", "[journey]") {
    Desk desk;
    open_map(desk);
    set_out_for(desk, "loyly");
    desk.click("start");
    open_map(desk);
    desk.click("journey/new");
    set_out_for(desk, "otso");
    desk.click("start");
    std::set<std::string> resumed;
    for (const bool turns : {false, true}) {
        open_map(desk);
        if (turns) desk.click("journey/next");
        desk.click("journey/resume");
        resumed.insert(desk.says("Löyly") ? "loyly" : desk.says("Otso") ? "otso" : "");
    }
    CHECK(resumed == std::set<std::string>{"loyly", "otso"});
}

TEST_CASE("a journey seats its own team with what they carried on, even after its results were damaged", "[journey]") {
    Desk desk;
    storage::GameRecord first = climb_record({"Liisa"}, 12, {"otso", wilds::Difficulty::easy, 0});
    first.details["journey"] = wilds::write_journey_mark({"trek", 0});
    first.details["baggage"] = json(R"({"aino": {"mushrooms": ["cep"], "injuries": ["dizzy"]}})");
    first.details["party"] = json(R"([{"character": "aino", "class": "warden"}])");
    desk.record(first);
    desk.record(climb_record({"Eero"}, 9, {"kokko", wilds::Difficulty::easy, 0}));
    if (GENERATE(false, true)) std::ofstream(desk.user_folder() / "records.json") << "{";
    desk.restart();
    if (desk.can_click("warning")) desk.click("warning");
    open_map(desk);
    CHECK(desk.says("Liisa (Aino): Cep, Dizzy (injury)"));
    set_out_for(desk, "nakki");
    CHECK(desk.control("quick") == nullptr);
    desk.click_all({"seats/2", "start"});
    const TypedSession<Wilds> game = desk.saved_game<Wilds>();
    const wilds::Content& content = *game.state().content;
    CHECK(game.seats()[0].name == "Liisa");
    CHECK(content.classes[game.state().climber(p1).climber_class].id == "warden");
    CHECK(std::ranges::equal(game.state().climber(p1).mushrooms, std::array{*content.mushrooms.find("cep")}));
    CHECK(std::ranges::equal(game.state().climber(p1).injuries, std::array{*content.injuries.find("dizzy")}));
    CHECK(game.state().climber(p2).injuries.empty());
}

TEST_CASE("a player who comes back to a journey gets their climber again", "[journey]") {
    Desk desk;
    const auto record = [&](int nth, const std::string& name, const std::string& giant, const std::string& party) {
        storage::GameRecord climb = climb_record({name}, 12, {giant, wilds::Difficulty::easy, 0});
        climb.details["journey"] = wilds::write_journey_mark({"trek", nth});
        climb.details["party"] = json(party);
        desk.record(climb);
    };
    record(0, "Liisa", "otso", R"([{"character": "vellamo", "class": "warden"}])");
    record(1, "Eero", "nakki", R"([{"character": "kauko", "class": "seer"}])");
    open_map(desk);
    const wilds::JourneyMap map = wilds::read_journey_map();
    set_out_for(desk, map.stop(roads_of(journeys_at(desk).at(0), map).at(0).to).giant);
    desk.click_all({"seats/2", "name/2"});
    desk.type("Liisa");
    desk.click("start");
    const TypedSession<Wilds> game = desk.saved_game<Wilds>();
    const wilds::Content& content = *game.state().content;
    CHECK(content.characters[game.state().climber(p1).character].id == "kauko");
    CHECK(content.characters[game.state().climber(p2).character].id == "vellamo");
    CHECK(content.classes[game.state().climber(p2).climber_class].id == "warden");
}

TEST_CASE("the journey's map has every built-in giant once, and a known grudge for all but the last", "[journey]") {
    const play::ContentLibrary built_in = library_with({});
    const wilds::Content& content = play::content_of<Wilds>(built_in);
    const wilds::JourneyMap map = wilds::read_journey_map();
    std::size_t stops = 0;
    for (const wilds::JourneyMap::Leg& leg : map.legs) stops += leg.stops.size();
    CHECK(stops == content.giants.size());
    for (const wilds::Giant& giant : content.giants) {
        const wilds::JourneyMap::Place place = map.place_of(giant.id).value();
        CHECK(content.mutations.find(map.stop(place).grudge).has_value() == (place.leg + 1 < map.legs.size()));
    }
}

}  // namespace
}  // namespace gamenight::test
