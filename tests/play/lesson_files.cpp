#include "json/files.hpp"
#include "platform/paths.hpp"
#include "play/bot_seats.hpp"
#include "play/lesson.hpp"
#include "support/complaints.hpp"

namespace gamenight::test {
namespace {

std::string complaint_about_steps(const std::string& steps) {
    return complaint([&] {
        play::read_lesson(json(R"({"format": 1, "lesson": "a", "game": "kilta", "name": "A", "bots": [2],
            "chapters": [{"name": "One", "position": {"players": [{"hand": ["junk", "swift-broker"]}, {}]},
                          "steps": [)" +
                               steps + "]}]}"),
                          library(), english());
    });
}

/// A row of the table in docs/lessons.md for each topic of the game's rules.
Strings rows_from_rules_to_lessons(const std::string& game) {
    const Json reference = read_json_file(platform::resource_folder() / "data" / "rules" / (game + ".json"));
    std::map<std::string, Strings> teachers;
    for (const std::filesystem::path& file : play::built_in_lessons(library())) {
        const play::LessonCover cover = play::read_lesson_cover(read_json_file(file), library().games());
        if (!cover.id.starts_with(game)) continue;
        for (const std::string& topic : cover.teaches) teachers[topic].push_back(cover.name.english);
    }
    Strings rows;
    for (const Json& topic : reference.find("rules")->items) {
        const std::string& id = topic.find("id")->text;
        INFO("the topic " << id);
        CHECK(teachers.contains(id));
        rows.push_back("| " + topic.find("name")->find("en")->text + " | `" + id + "` | " +
                       text::join(teachers[id], "; ") + " |");
    }
    INFO("a lesson teaches a topic that there is not");
    CHECK(teachers.size() == rows.size());
    return rows;
}

struct DemoOutcomes {
    std::vector<int> turns;  // in rising order
    std::size_t wins = 0;    // of the first seat, or of the party
};

/// The bots would play one deal the same way each time, so its hidden cards are dealt afresh for each game.
DemoOutcomes play_demo(const play::Session& start, sim::Level level, std::size_t games) {
    constexpr int most_turns = 100;
    Viewer room;
    for (std::size_t at = 0; at < start.seats().size(); ++at) room.open_hands.add(id_at<Seat>(at));
    DemoOutcomes outcomes;
    for (std::uint64_t seed = 0; seed < games; ++seed) {
        Random random(seed);
        play::Session game(start.content(), start.opening().dealt_again(room, random), start.setup());
        game.set_seats(start.seats());
        std::vector<std::unique_ptr<play::Bot>> players;
        while (players.size() < start.seats().size())
            players.push_back(game.module().make_bot(level, Random(random.next_seed())));
        for (auto seat = game.to_move(); seat && game.turn() < start.turn() + most_turns; seat = game.to_move())
            REQUIRE_FALSE(game.play(players[index(*seat)]->think(*game.observe(seat), *seat, {})->move));
        const std::string result = compact(game.position().result());
        outcomes.wins += result == R"({"winner":1})" || result == R"({"won":true})" ? 1U : 0U;
        outcomes.turns.push_back(game.turn() - start.turn() + 1);
    }
    std::ranges::sort(outcomes.turns);
    return outcomes;
}

}  // namespace

TEST_CASE("a faulty lesson is refused with the place and the cause", "[lessons]") {
    CHECK(complaint_about_steps(R"({"say": "Hi", "ask": "build swift-broker"}, {"say": "Good"})") == "no complaint");
    expect_complaints(complaint_about_steps,
                      {{"", "a chapter has at least one step"},
                       {R"({"point": "hand"})", "say: is missing"},
                       {R"({"say": "Hi", "piont": "hand"})", "did you mean \"point\""},
                       {R"({"say": "Hi", "play": "build junk"})", "\"build junk\" is refused: "},
                       {R"({"say": "Hi", "play": [7]})", "must be"},
                       {R"({"say": "Hi", "ask": "discard"})", "add a step after it"},
                       {R"({"say": "Hi", "play": "discard", "ask": "discard"}, {"say": "Oh"})", "a bot's move"},
                       {R"({"say": "Hi", "ask": "edit roll 1"}, {"say": "Oh"})", "cannot make an edit"},
                       {R"({"say": "Hi", "refused": "discard junk"})", "the rules allow \"discard junk\""},
                       {R"({"say": "Hi", "refused": "dance"})", "dance"}});
}

TEST_CASE("one reading finds the faults of every chapter", "[lessons]") {
    const std::string said = complaint([] {
        play::read_lesson(parse_json(R"({"format": 1, "lesson": "a", "game": "kilta", "nmae": "A", "chapters": [
            {"name": "One", "steps": [{"say": "Hi", "play": "discard"}]},
            {"name": "Two", "position": {"players": [{"hand": ["jnuk"]}, {}]}, "steps": [{"say": "Hi"}]},
            {"name": "Three", "position": {"players": [{}, {}]}, "steps": [{"say": "Hi", "play": "build junk"}]}]})",
                                     "a.json"),
                          library(), english());
    });
    INFO(said);
    for (const char* place : {"a.json:1: ", "a.json:2: ", "a.json:3: ", "a.json:4: "})
        CHECK(said.find(place) != std::string::npos);
}

TEST_CASE("a lesson has the packs in the library only if it asks for them", "[lessons]") {
    const play::ContentLibrary loaded = library_with({test_file("saves/wilds-pack-1.json")});
    Json lesson = json(R"({"format": 1, "lesson": "a", "game": "wilds", "name": "A", "chapters": [{"name": "One",
        "position": {"giant": "otso", "threats": [{"id": "roar"}], "crystals": {"d3": 3},
                     "climbers": [{"character": "aino", "class": "logger"}]}, "steps": [{"say": "Hi"}]}]})");
    const auto read = [&] { play::read_lesson(lesson, loaded, english()); };
    CHECK(complaint(read).find("logger") != std::string::npos);
    lesson["uses_packs"] = true;
    CHECK(complaint(read) == "no complaint");
}

TEST_CASE("a move answers for the one asked for whichever like cards it takes", "[lessons]") {
    CHECK(kilta::game_module().answers("buy 1 with junk#3 cookies junk", "buy 1 with junk junk cookies"));
    CHECK(kilta::game_module().answers("choose cookies acorn junk", "choose cookies"));
    CHECK(kilta::game_module().answers("build reflection=cookies#2", "build reflection"));
    CHECK_FALSE(kilta::game_module().answers("build reflection=acorn", "build reflection=spyglass"));
    CHECK_FALSE(kilta::game_module().answers("choose acorn cookies", "choose cookies acorn"));
    CHECK_FALSE(kilta::game_module().answers("buy 2 with junk junk", "buy 1 with junk junk"));
    CHECK_FALSE(kilta::game_module().answers("discard junk junk", "discard junk"));
    CHECK_FALSE(wilds::game_module().answers("skill chip", "skill chip focus 1"));
}

TEST_CASE("every topic of the rules has its lessons, as the manual lists them", "[lessons]") {
    const std::string game = GENERATE("kilta", "wilds");
    const std::string manual = read_text(test_file("../docs/lessons.md"));
    for (const std::string& row : rows_from_rules_to_lessons(game)) {
        INFO("docs/lessons.md needs the row " << row);
        CHECK(manual.find(row) != std::string::npos);
    }
}

TEST_CASE("the demo games are short, and can be won", "[lessons][demo]") {
    struct Demo {
        const char* file;
        sim::Level level;
        std::size_t games;
        int turns;  // fifteen minutes, at one a turn in Kilta and one and a half in Wilds
    };
    // The easy climbing bot loses even the easiest whole climb, so it says nothing of this one.
    const Demo demo = GENERATE(Demo{"kilta-19-demo.json", sim::Level::easy, 40, 15},
                               Demo{"wilds-10-demo.json", sim::Level::normal, 12, 10});
    const auto file = platform::resource_folder() / "data" / "lessons" / demo.file;
    const DemoOutcomes outcomes =
        play_demo(play::read_lesson(read_json_file(file), library(), english()).tables.back(), demo.level, demo.games);
    CAPTURE(demo.file, outcomes.turns, outcomes.wins);
    CHECK(outcomes.turns[demo.games * 3 / 4] <= demo.turns);
    CHECK(outcomes.turns.back() <= 2 * demo.turns);
    CHECK(outcomes.wins >= demo.games / 3);
}

}  // namespace gamenight::test
