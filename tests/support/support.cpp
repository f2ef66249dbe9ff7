#include "support/support.hpp"

#include <algorithm>
#include <fstream>

#include "app/games.hpp"
#include "games/kilta/text/notation.hpp"
#include "games/wilds/text/notation.hpp"
#include "json/files.hpp"
#include "json/phrasebook.hpp"
#include "platform/files.hpp"

namespace gamenight::test {
namespace {

const Json& member(const Json& object, std::string_view key) {
    const Json* found = object.find(key);
    if (found == nullptr) throw std::out_of_range("the report has no " + std::string(key));
    return *found;
}

const Json& step_into(const Json& node, std::string_view part) {
    const auto nth = [](const Json& list, std::string_view digits) -> const Json& {
        return list.items.at(std::stoul(std::string(digits)) - 1);
    };
    if (node.kind == Json::Kind::list) return nth(node, part);
    if (part.size() != 2 || part[0] != 'p') return member(node, part);
    return nth(member(node, node.find("players") != nullptr ? "players" : "climbers"), part.substr(1));
}

std::string bare_words(const Json& value) {
    if (value.kind != Json::Kind::list) return value.kind == Json::Kind::text ? value.text : compact(value);
    Strings words;
    for (const Json& item : value.items) words.push_back(bare_words(item));
    return text::join(words, " ");
}

void fill_in(Json& object, std::string_view defaults) {
    const Json given = json(defaults);
    for (std::size_t at = 0; at < given.keys.size(); ++at) {
        if (object.find(given.keys[at]) == nullptr) object[given.keys[at]] = given.items[at];
    }
}

template <Game G>
TypedSession<G> open_position(std::string_view members, const play::ContentLibrary& content) {
    Json position = json("{" + std::string(members) + "}");
    position["game"] = G::id;
    if constexpr (std::same_as<G, Wilds>) {
        fill_in(position, R"({"giant": "dummy", "crystals": {"c6": 3, "d3": 4},
                              "threats": [{"id": "doze"}, {"id": "doze"}, {"id": "doze"}]})");
        for (Json& climber : position["climbers"].items) {
            fill_in(climber, R"({"character": "plain", "class": "trainee", "at": "a1",
                                 "deck": ["two", "two", "two", "two"]})");
        }
    }
    const Json script = Json::object({{"position", position}});
    return TypedSession<G>(play::open_document(script, content, english()).session);
}

}  // namespace

std::filesystem::path test_file(const std::string& name) {
    return std::filesystem::path(GAMENIGHT_TESTS_DIR) / name;
}

std::string read_text(const std::filesystem::path& path) {
    std::string contents(file_size(path), '\0');
    std::ifstream(path, std::ios::binary).read(contents.data(), static_cast<std::streamsize>(contents.size()));
    return contents;
}

std::size_t setting(const char* variable, std::size_t usual) {
    const char* value = std::getenv(variable);
    return value != nullptr ? std::stoul(value) : usual;
}

play::ContentLibrary library_with(const std::vector<std::filesystem::path>& packs) {
    return play::ContentLibrary(app::all_games(), packs);
}

const play::ContentLibrary& library() {
    static const play::ContentLibrary loaded =
        library_with({test_file("cases/test-pack.json"), test_file("cases/extra-pack.json")});
    return loaded;
}

const text::Words& english() {
    static const text::Words words = library().words(Language::english);
    return words;
}

play::SharedContent content_with(const play::SharedContent& content, const Json& pack) {
    Json definitions = content->definitions;
    Faults faults;
    merge_pack(definitions, pack, content->game->facts().packs, faults);
    faults.raise();
    return content->game->open_content(std::move(definitions), "");
}

const text::Phrasebook& phrasebook() {
    static const text::Phrasebook book = [] {
        text::Phrasebook read;
        read_phrases(test_file("../data/lang"), read);
        return read;
    }();
    return book;
}

storage::GameRecord climb_record(const storage::PlayerRecord& climber, int turns, const wilds::ClimbRecord& climb) {
    const Json details = Json::object({{"giant", climb.giant},
                                       {"difficulty", word_for(wilds::difficulty_words, climb.difficulty)},
                                       {"crystals_left", climb.crystals_left}});
    return {climber.name + std::to_string(turns),
            &wilds::game_module(),
            1000,
            turns,
            {{climber.name, climber.bot, climb.crystals_left == 0}},
            details};
}

std::string written(const play::Session& game) {
    return compact(game.position().to_json(game.given_names()));
}

Json json(std::string_view source) {
    return parse_json(source, "test.json");
}

std::string compact(const Json& value) {
    return print_json(value, JsonLayout::compact);
}

Json sorted(Json list) {
    Strings items;
    for (const Json& item : list.items) items.push_back(compact(item));
    std::sort(items.begin(), items.end());
    for (std::size_t at = 0; at < items.size(); ++at) list.items[at] = json(items[at]);
    return list;
}

Json look_up(const Json& report, std::string_view key) {
    if (key == "to_move" || key == "result") return member(report, key);
    if (key == "refused") return member(report, key).keys.empty() ? Json() : member(member(report, key), "index");
    if (key[0] == '#') return look_up(report, key.substr(1)).items.size();
    if (key[0] == '~') return sorted(look_up(report, key.substr(1)));

    const Json* node = &member(report, "position");
    while (const auto rest = text::split_off(key, '.')) node = &step_into(*node, std::exchange(key, *rest));
    return step_into(*node, key);
}

std::filesystem::path TemporaryFolder::write(const std::string& name, std::string_view contents) const {
    platform::write_file(*this / name, contents);
    return *this / name;
}

template <Game G>
TestGame<G>::TestGame(std::string_view members, const play::ContentLibrary& content)
    : session_(open_position<G>(members, content)) {}

template <Game G>
void TestGame<G>::play(const Strings& moves) {
    for (const std::string& move : moves) {
        if (const auto reason = session_.play(move, english())) FAIL("\"" + move + "\" is refused: " + *reason);
        if (const auto broken = broken_invariant(session_.state())) FAIL("\"" + move + "\" breaks: " << *broken);
    }
}

template <Game G>
std::string TestGame<G>::refusal(std::string_view move) const {
    const auto last_part = [](RuleId rule) { return std::string(rule.substr(rule.rfind('.') + 1)); };
    const auto read = read_move(session_.state(), move);
    if (!read) return last_part(read.error().rule);
    const auto refused = check(session_.state(), *read);
    return refused ? last_part(refused->rule) : "";
}

template <Game G>
Strings TestGame<G>::legal(std::string_view start) const {
    Strings moves = session_.legal_moves(SIZE_MAX);
    std::erase_if(moves, [&](const std::string& move) { return !move.starts_with(start); });
    std::sort(moves.begin(), moves.end());
    return moves;
}

template <Game G>
std::string TestGame<G>::operator[](std::string_view key) const {
    return bare_words(look_up(report_of(session_), key));
}

template class TestGame<Kilta>;
template class TestGame<Wilds>;

}  // namespace gamenight::test
