// Saves, settings and the public API.

#include "gamenight/gamenight.hpp"
#include "games/kilta/rules/random_games.hpp"
#include "games/wilds/rules/random_games.hpp"
#include "json/files.hpp"
#include "json/input_error.hpp"
#include "json/position_parts.hpp"
#include "play/save_writer.hpp"
#include "storage/settings.hpp"
#include "support/support.hpp"

#include <fmt/format.h>

namespace gamenight::test {
namespace {

template <Game G>
TypedSession<G> played_at_random(std::uint64_t seed) {
    Random random(seed);
    TypedSession<G> game(library().content(G::id), random_opening(play::content_of<G>(library()), random));
    for (int moves = 0; moves < 120 && !game.is_over(); ++moves) game.play(random_move(game.state(), random));
    return game;
}

Json report_of(const play::Opened& opened) {
    return report_of(opened.session, opened.rejection);
}

Json reopened(const Json& save) {
    return report_of(play::open_document(json(compact(save)), library(), english()));
}

void collect_ids(const Json& value, Strings& ids) {
    if (const Json* id = value.find("id")) ids.push_back(id->text);
    for (const Json& item : value.items) collect_ids(item, ids);
}

/// Puts `x-` before every id. Words of the format that are also ids, such as `draw` or `junk`, are left where they are
/// a step's or a move's verb, a key or prose.
void rename_ids(Json& value, const Strings& ids, std::string_view key = {}) {
    for (std::size_t at = 0; at < value.items.size(); ++at) {
        rename_ids(value.items[at], ids, value.keys.empty() ? key : value.keys[at]);
    }
    if (value.kind != Json::Kind::text || key == "do" || key == "en" || key == "fi" || key == "reason") return;
    std::string renamed;
    for (std::size_t start = 0; start < value.text.size();) {
        const std::size_t end = std::min(value.text.find_first_of(" =#@", start), value.text.size());
        if (std::ranges::count(ids, value.text.substr(start, end - start)) > 0) renamed += "x-";
        renamed += value.text.substr(start, end + 1 - start);
        start = end + 1;
    }
    value.text = renamed;
}

}  // namespace

TEMPLATE_TEST_CASE("a whole save loads as it was, and no id means anything to the rules", "[saves]", Kilta, Wilds) {
    const TypedSession<TestType> game = played_at_random<TestType>(GENERATE(1U, 2U));
    Json save = game.save();
    Json report = report_of(game);
    REQUIRE(save["turns"].items.size() > 3);
    const play::Opened opened = play::open_document(json(compact(save)), library(), english());
    CHECK(compact(TypedSession<TestType>(opened.session).save()) == compact(save));

    // As one script from the first position, so that every move counts.
    Json& turns = save["turns"];
    for (std::size_t at = 1; at < turns.items.size(); ++at) {
        for (const Json& move : turns.items[at]["moves"].items) turns.items[0]["moves"].items.push_back(move);
    }
    turns.items.resize(1);
    Strings ids;
    collect_ids(save["definitions"], ids);
    rename_ids(save, ids);
    rename_ids(report, ids);
    REQUIRE(compact(report).find("\"x-") != std::string::npos);
    CHECK(compact(reopened(save)) == compact(report));
}

TEST_CASE("a save outlives the pack that it was played with", "[saves]") {
    TestGame<Wilds> game(R"("climbers": [{"hand": ["five"]}])");
    game.play({"activate five", "climb b1"});
    const play::ContentLibrary built_in = library_with({});
    REQUIRE_FALSE(play::content_of<Wilds>(built_in).giants.find("dummy").has_value());
    const Json report = report_of(play::open_document(game.session().save(), built_in, english()));
    CHECK(compact(report) == compact(report_of(game.session())));
}

TEST_CASE("a save carries its own giant and no other", "[saves]") {
    REQUIRE(play::content_of<Wilds>(library()).giants.size() > 1);
    Json save = TestGame<Wilds>(R"("climbers": [{}])").session().save();
    REQUIRE(save["definitions"]["giants"].items.size() == 1);
    CHECK(save["definitions"]["giants"].items[0]["id"].text == "dummy");
}

TEST_CASE("a move that the rules no longer allow costs only the rest of its turn", "[saves]") {
    TestGame<Wilds> game(R"("climbers": [{}])");
    game.play({"activate", "climb b1", "end", "refill", "activate two", "climb c1"});
    Json save = game.session().save();
    save["turns"].items[0]["moves"].items[1] = "climb f6";
    CHECK(compact(reopened(save)) == compact(report_of(game.session())));

    save["turns"].items[1]["moves"].items[1] = "climb f6";
    CHECK(look_up(reopened(save), "refused").number == 5);
    CHECK(look_up(reopened(save), "p1.at").text == "b1");
}

TEST_CASE("settings have defaults, are kept, and are checked", "[settings]") {
    const TemporaryFolder folder;
    const auto path = folder / "settings.json";
    CHECK((storage::read_settings(path) == storage::Settings{}));
    const storage::Settings chosen{.language = Language::finnish,
                                   .full_screen = true,
                                   .speed = 200,
                                   .volume = 0,
                                   .text_size = 150,
                                   .reduced_motion = true,
                                   .free_undo = true};
    write_settings(path, chosen);
    CHECK((storage::read_settings(path) == chosen));
    folder.write("settings.json", R"({"format": 1, "language": null, "full_screen": true})");
    CHECK((storage::read_settings(path) == storage::Settings{.full_screen = true}));
    folder.write("settings.json", R"({"format": 1, "speed": 0})");
    CHECK_THROWS_WITH(storage::read_settings(path), contains("settings.json:1: speed"));
    folder.write("settings.json", R"({"format": 1, "language": "sv"})");
    CHECK_THROWS_AS(storage::read_settings(path), InputError);
}

TEST_CASE("the public API plays, copies, saves and opens a game", "[api]") {
    const Library library({test_file("cases/test-pack.json")}, "fi");
    Match match = library.new_wilds("dummy", {"plain:trainee"}, "easy", 1);
    const Match before = match;
    CHECK(match.to_move() == 1);
    CHECK(match.legal_moves(2) == Strings{"start a1", "start b1"});
    CHECK(match.play("start b2") == "Kiipeilijät aloittavat maasta.");
    CHECK(match.report() == before.report());
    CHECK_FALSE(match.play("start b1").has_value());
    CHECK(match.report() != before.report());
    CHECK(library.open(match.save()).report() == match.report());

    CHECK(library.new_kilta(3, {}, 9).report() == library.new_kilta(3, {}, 9).report());
    CHECK(library.new_kilta(3, {}, 9).report() != library.new_kilta(3, {}, 10).report());
}

TEST_CASE("the public API throws only its own error", "[api]") {
    const Library library;
    CHECK_THROWS_AS(Library({}, "sv"), Error);
    CHECK_THROWS_AS(Library({test_file("no-such-pack.json")}), Error);
    CHECK_THROWS_AS(library.new_kilta(1, {}, 1), Error);
    CHECK_THROWS_AS(library.new_wilds("otso", {}, "gentle", 1), Error);
    CHECK_THROWS_AS(library.open("{"), Error);
    CHECK_THROWS_AS(library.open(R"({"position": {"game": "kilta", "players": [{}, {}]}, "moves": ["done"]})"), Error);
}

TEST_CASE("a save keeps its difficulty and its box, which its table cannot tell", "[saves]") {
    const TemporaryFolder folder;
    const auto pack =
        folder.write("kids.json", R"({"format": 1, "game": "wilds", "boxes": [{"id": "kids", "name": "Kids",
        "rules": {"difficulties": {"easy": 0, "normal": 3, "hard": 3, "expert": 3}}}]})");
    const play::SharedContent content = library_with({pack}).content(Wilds::id, "kids");
    const auto [word, difficulty] = GENERATE(from_range(wilds::difficulty_words));
    const wilds::Request request{.giant = "otso", .difficulty = std::string(word)};
    const auto game = start(content, setup_for(play::content_of<Wilds>(*content), request, 1, english()), 1);

    const play::Session loaded = play::open_document(game.save(), library(), english()).session;
    CHECK(wilds::setup_of(loaded).difficulty == difficulty);
    CHECK(loaded.content()->variant == "kids");
    CHECK(wilds::climb_in(loaded.module().record_details(loaded)).box == "kids");
}

TEST_CASE("a save keeps its sets after one of them has left the table", "[saves]") {
    const play::SharedContent& content = library().content(Kilta::id);
    const Json save = start(content, setup_for(play::content_of<Kilta>(*content), {}, 1, english()), 1).save();
    Json bare = save;
    bare["turns"] = json(R"([{"position": {"game": "kilta", "players": [{}, {}]}, "moves": []}])");
    const play::Session loaded = play::open_document(bare, library(), english()).session;
    CHECK(loaded.setup().find("sets")->items.size() == 3);
    CHECK(compact(loaded.setup()) == compact(*save.find("setup")));
}

TEST_CASE("two running copies keep each other's settings, and a damaged file is set aside", "[settings]") {
    const TemporaryFolder folder;
    const auto file = folder.write("settings.json", "{");
    CHECK(read_text(storage::store_changes(file, {}, {.volume = 0}).value().kept_as) == "{");
    CHECK_FALSE(storage::store_changes(file, {}, {.free_undo = true, .finished_lessons = {"tour"}}));
    CHECK((storage::read_settings(file) ==
           storage::Settings{.volume = 0, .free_undo = true, .finished_lessons = {"tour"}}));
}

TEST_CASE("no two seats go by one name, and no name ends in a space", "[saves]") {
    play::Session game = played_at_random<Kilta>(1);
    game.set_seats({{"Aino "}, {" Aino"}});
    CHECK(game.names(english()).at(0) == "Aino");
    CHECK(game.names(english()).at(1) == "Aino (2)");
}

TEST_CASE("a game of 20,000 turns has a small save that opens whole", "[saves]") {
    const int first_turn = GENERATE(1, max_turn - 19'990);
    play::Session game =
        play::open_document(
            json(
                fmt::format(R"({{"position": {{"game": "kilta", "turn": {}, "players": [{{}}, {{}}]}}}})", first_turn)),
            library(), english())
            .session;
    play::SaveWriter writer;
    for (int turn = 0; turn < 20'000; ++turn) {
        if (game.play("discard")) FAIL("turn " << turn << " cannot be passed");
        if (turn == 777) game.note_agreed_undo();
        if (turn % 4999 == 0) writer.text_of(game);
    }
    const std::string save = writer.text_of(game);
    CHECK(save == play::save_of(game));
    CHECK(save.size() < 1'000'000);
    const play::Opened opened = play::open_document(json(save), library(), english());
    CHECK(opened.session.now() == game.now());
    CHECK(opened.session.history()[778].taken_back_to);
    CHECK(written(opened.session) == written(game));
}

TEST_CASE("a copy of a long history is not changed by the original's undo", "[saves]") {
    play::Session game =
        play::open_document(json(R"({"position": {"game": "kilta", "players": [{}, {}]}})"), library(), english())
            .session;
    while (game.now() < 600) {
        game.play("discard");
        if (game.now() == 300) game.note_agreed_undo();
    }
    const play::Session copy = game;
    const std::string before = play::save_of(copy);
    game.go_to(255);
    game.play("discard");
    CHECK(game.history().size() == 257);
    CHECK(game.history()[255].taken_back_to);
    CHECK(play::save_of(copy) == before);
}

}  // namespace gamenight::test
