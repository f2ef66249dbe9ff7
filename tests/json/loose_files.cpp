// Files as people and their editors write them.
#include <fmt/format.h>

#include "json/files.hpp"
#include "json/limits.hpp"
#include "support/complaints.hpp"
#include "text/loose_words.hpp"

namespace gamenight::test {
namespace {

std::string report_on_script(std::string_view source) {
    const play::Opened opened = play::open_document(json(source), library(), english());
    return compact(report_of(opened.session, opened.rejection));
}

std::string with_each(std::string source, std::string_view from, std::string_view to) {
    for (std::size_t at = source.find(from); at != std::string::npos; at = source.find(from, at + to.size()))
        source.replace(at, from.size(), to);
    return source;
}

std::string bytes_of(std::u16string_view units, bool big_endian) {
    std::string bytes;
    for (const char16_t unit : units) {
        bytes += static_cast<char>(big_endian ? unit >> 8U : unit & 0xFFU);
        bytes += static_cast<char>(big_endian ? unit & 0xFFU : unit >> 8U);
    }
    return bytes;
}

std::string repeated(std::string_view part, std::size_t count) {
    std::string whole;
    for (; count > 0; --count) whole += part;
    return whole;
}

}  // namespace

TEST_CASE("a script reads the same however it was saved or typed", "[input]") {
    const std::string clean = R"({"position": {"game": "kilta", "market": ["cookies"],
        "players": [{"name": "A,] /* \" //", "hand": ["junk", "junk", "swift-broker"]}, {}]},
        "moves": ["buy 0 with junk#2 swift-broker"]})";
    const std::string report = report_on_script(clean);
    REQUIRE(look_up(json(report), "to_move").number == 2);
    REQUIRE(look_up(json(report), "p1.name").text == "A,] /* \" //");

    const std::string loose = GENERATE_COPY(
        "\xEF\xBB\xBF" + clean, with_each(clean, "\n", "\r\n"), with_each(clean, "\n", " // \"mine\", }\r"),
        with_each(clean, "\"]", "\", /* more, later ] */ ]"), with_each(clean, "]}", "],\n}"),
        with_each(clean, "swift-broker", " Swift  BROKER "), with_each(clean, "swift-broker", "swift_broker"),
        with_each(clean, "kilta", "Kilta "), with_each(clean, "buy 0 with junk#2", "\\tBUY\u00A00  With Junk # 2"));
    INFO(loose);
    CHECK(report_on_script(loose) == report);
}

TEST_CASE("spaces, verbs and new games are named in any case and spacing", "[input]") {
    TestGame<Wilds> game(R"("giant": "Dummy", "crystals": {" C6": 3}, "climbers": [{"at": "B2 ", "hand": ["FIVE"]}])");
    game.play({"P1 Let Go", "Fall", "activate Five", "CLIMB C1"});
    CHECK(game["p1.at"] == "c1");
    CHECK(game["crystals"] == R"({"c6":3})");
    const wilds::Content& content = play::content_of<Wilds>(library());
    CHECK(setup_for(content, {"Suuri hauki", {"Aino : WARDEN"}, "Hard"}, 1, english()).giant ==
          content.giants.find("suuri-hauki"));
}

TEST_CASE("UTF-16 is read in either order, with or without its mark", "[input]") {
    const std::u16string source = std::u16string(GENERATE(u"\uFEFF", u"")) + u"[\r\n\"Päivi 🦊\"]";
    const Json read = json(bytes_of(source, GENERATE(true, false)));
    CHECK(read.items.at(0).text == "Päivi 🦊");
    CHECK(read.items.at(0).line == 2);
}

TEST_CASE("what could be read in two ways is refused", "[input]") {
    using namespace std::string_literals;
    expect_complaints(
        complaint_about_script,
        {{"[\r\n\"P\xE4ivi\"]", "test.json:2: the byte 0xE4 is not UTF-8, so the file may be in Windows-1252"},
         {"{}\n\0{}"s, "test.json:2: a zero byte"},
         {bytes_of(u"\uFEFF[\n\"" + std::u16string(1, 0xD800) + u"\"]", false), ":2: the UTF-16 text is broken"},
         {"{“position”: {}}", "quotation marks must be straight"},
         {R"({"position": {"game": "kilta", "turn": "2"}})", "with no quotation marks"},
         {R"({"position": {"game": "kilta", "turn": 2.5}})", "with no decimal point"},
         {"[,]", "not JSON"},
         {"[1,,]", "not JSON"},
         {"{\"a\":,}", "not JSON"},
         {"{}\n{}", "test.json:2: this is not JSON"},
         {"[1e999]", "not JSON: number overflow"},
         {R"({"position": {"game": "kilta", "\u001b[2J\n": 1}})", "position.?[2J?: unknown key"}});
    expect_complaints(
        complaint_about_pack<Wilds>,
        {{R"("classes": [{"id": "My Own", "name": "A", "cards": []}, {"id": "my-own"}])", "defined twice"}});
}

TEST_CASE("a misspelt id, word or key is met with the nearest one", "[input]") {
    expect_complaints(
        complaint_about_pack<Wilds>,
        {{R"("classes": [{"id": "x", "name": "X", "cards": ["Valut"]}])", R"(no skill "Valut"; did you mean "vault"?)"},
         {R"("mushrooms": [{"id": "x", "name": "X", "steps": [{"do": "haell", "n": 1}]}])", R"(did you mean "heal"?)"},
         {R"("rules": {"Jump cost": 2})", R"(unknown key; did you mean "jump_cost"?)"}});
    CHECK(text::nearest_word("zebra", {"vault", "stride"}).empty());
    CHECK(text::nearest_word("strid", {"strike", "stride"}) == "stride");
}

TEST_CASE("a file past a limit is refused, and one at it is read", "[input]") {
    const auto parse = [](const std::string& source) { return complaint([&] { json(source); }); };
    const auto object_of = [](std::size_t count) {
        std::string members;
        for (; count > 0; --count) members += fmt::format("\"{}\": 0,", count);
        return "{" + members + "}";
    };
    const auto text_of = [](std::size_t bytes) { return '"' + std::string(bytes, 'a') + '"'; };
    expect_complaints(parse, {{object_of(max_members), "no complaint"},
                              {object_of(max_members + 1), "more than 5000 keys"},
                              {text_of(max_text_bytes), "no complaint"},
                              {text_of(max_text_bytes + 1), "a text is longer than 20000 bytes"},
                              {"{" + text_of(max_key_bytes + 1) + ": 0}", "a key is longer than 200 bytes"},
                              {std::string((max_file_megabytes << 20U) + 1, ' '), "larger than 64 MB"}});
    CHECK(complaint([] { read_json_file("/dev/zero"); }) == "/dev/zero: is larger than 64 MB");

    const std::string said = complaint_about_script(
        R"({"position": {"game": "kilta", "players": [{}, {}]}, "moves": [)" + repeated("0,", max_faults + 5) + "]}");
    CHECK(std::ranges::count(said, '\n') == max_faults);
    CHECK(said.ends_with("and more, past the most that are listed"));
    CHECK(complaint_about_script(R"({"position": {"game": "kilta", "players": [{}, {}]}, "moves": [)" +
                                 repeated("\"\",", max_moves + 1) + "]}") ==
          "test.json:1: moves: a game has at most 100000 moves");
}

TEST_CASE("a card cannot have more ways to aim it than the rules could try", "[input]") {
    const auto leaps = [](const std::string& steps) {
        return complaint_about_pack<Wilds>(R"("skills": [{"id": "x", "name": "X", "ap": 1, "steps": [)" + steps +
                                           "]}]");
    };
    expect_complaints(leaps, {{repeated(R"({"do": "leap", "n": 3},)", 2), "no complaint"},
                              {repeated(R"({"do": "leap", "n": 30},)", 8), "more than 20000 ways"}});
}

}  // namespace gamenight::test
