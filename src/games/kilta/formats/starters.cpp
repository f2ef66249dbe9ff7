#include "games/kilta/formats/starters.hpp"

#include "games/kilta/text/block_words.hpp"
#include "text/loose_words.hpp"

#include <algorithm>

namespace gamenight::kilta {
namespace {

Json parsed(std::string_view text) {
    return parse_json(text, "");
}

Json one_draw() {
    return parsed(R"([{"do": "move", "from": "deck", "to": "hand"}])");
}

std::string_view own_keys_of(Block block) {
    switch (block) {
        case Block::move: return R"({"from": "hand", "to": "discard"})";
        case Block::swap: return R"({"from": "hand", "with": {"from": "market"}})";
        case Block::perform: return R"({"from": "discard", "only": "technique"})";
        case Block::guess: return R"({"from": "hand"})";
        case Block::change: return R"({"change": "price", "add": -1})";
        case Block::count: return R"({"add": 1})";
        case Block::wait: return R"({"until": "turn-start"})";
        case Block::repeat: return R"({"n": 2})";
        case Block::for_each: return R"({"player": "each-opponent", "as": "rival"})";
        case Block::branch: return R"({"then": [{"do": "move", "from": "deck", "to": "hand"}], "else": []})";
        case Block::roll: return R"({"as": "roll"})";
        default: return "{}";
    }
}

std::string word_at(const Json& step, std::string_view key) {
    return step.find(key) != nullptr ? text::plain_word(step.find(key)->text) : "";
}

NameFacts::Kind kind_named_by(const Json& step) {
    using enum NameFacts::Kind;
    const auto word = [&](std::string_view key) { return word_at(step, key); };
    if (word("do") == "roll") return roll;
    if (word("do") == "name")
        return std::array{number, set, card,
                          player}[index(value_of(naming_words, word("what")).value_or(Naming::number))];
    if (step.find("player") != nullptr) return player;
    return word("do") == "count" || word("do") == "pay" ? number : cards;
}

}  // namespace

Json starting_value(const KeyFacts& facts, const std::string& counter) {
    switch (facts.written) {
        case Written::flag: return true;
        case Written::small_number: return 2;
        case Written::name: return "a";
        case Written::text: return "";
        case Written::counter: return counter;
        case Written::die: return "usual";
        case Written::source: return "deck";
        case Written::who:
        case Written::actor: return "opponent";
        case Written::amount:
        case Written::range: return facts.key == "between" ? parsed(R"({"min": 1, "max": 3})") : Json(1);
        case Written::selection: return parsed(R"({"from": "market"})");
        case Written::condition: return parsed(R"({"count": "hand", "at_least": 3})");
        case Written::conditions: return parsed(R"([{"count": "hand", "at_least": 3}])");
        case Written::steps: return one_draw();
        case Written::options:
            return Json::list_of(std::array{0, 1}, [](int) { return Json::object({{"steps", one_draw()}}); });
        default: return words_for(facts.written).front();
    }
}

Json starting_step(Block block, const std::string& counter) {
    Json step = Json::object({{"do", facts_of(block).word}});
    const Json own = parsed(own_keys_of(block));
    for (const KeyFacts& facts : keys_of(block)) {
        if (const Json* given = own.find(facts.key)) {
            step[facts.key] = *given;
        } else if (facts.is_required) {
            step[facts.key] = starting_value(facts, counter);
        }
    }
    return step;
}

Json starting_move(std::string_view plain_move) {
    if (plain_move == "rival-discards")
        return parsed(
            R"({"do": "move", "from": "hand", "of": "opponent", "by": "owner", "n": 1, "to": "discard", "to_of": "owner"})");
    const bool draws = plain_move == "draw";
    return Json::object({{"do", "move"},
                         {"from", draws ? "deck" : "hand"},
                         {"n", 1},
                         {"to", draws                     ? "hand"
                                : plain_move == "discard" ? "discard"
                                                          : "bin"}});
}

std::string word_of_step(const Json& step) {
    for (const std::string_view word : plain_moves) {
        const Json plain = starting_move(word);
        const auto is_same = [&](std::string_view key) { return word_at(step, key) == word_at(plain, key); };
        if (is_same("do") && is_same("from") && is_same("to") && is_same("of")) return std::string(word);
    }
    return word_at(step, "do");
}

Json starting_ability(Ability::Kind kind) {
    if (kind == Ability::Kind::change) return parsed(R"({"change": "hand-size", "add": 1})");
    return kind == Ability::Kind::use ? Json::object({{"use", one_draw()}})
                                      : Json::object({{"on", "build"}, {"steps", one_draw()}});
}

std::vector<std::string_view> rivals_of(std::string_view key, bool is_in_value) {
    using Group = std::vector<std::string_view>;
    Group measures;
    for (const KeyFacts& facts : keys::measures) measures.push_back(facts.key);
    const Group operations{"add", "times", "set", "stretch", "between", "subtract", "give", "allow", "forbid"};
    Group rivals;
    for (const Group& group : is_in_value
                                  ? std::vector<Group>{measures, {"is", "at_least"}, {"is", "at_most"}}
                                  : std::vector<Group>{operations, {"change", "allow", "forbid"}, {"player", "from"}}) {
        if (std::ranges::count(group, key) > 0) std::ranges::remove_copy(group, std::back_inserter(rivals), key);
    }
    return rivals;
}

std::vector<NameFacts> names_in(const Json& json) {
    std::vector<NameFacts> names;
    if (const Json* name = json.find("as")) names.push_back({text::plain_word(name->text), kind_named_by(json)});
    if (const Json* name = json.find("with_as"))
        names.push_back({text::plain_word(name->text), NameFacts::Kind::cards});
    for (const Json& within : json.items) std::ranges::copy(names_in(within), std::back_inserter(names));
    return names;
}

}  // namespace gamenight::kilta
