// The schema, the workshop's labels and the manual all follow the facts of the blocks.
#include <fstream>

#include "games/kilta/bots/playout.hpp"
#include "games/kilta/formats/block_reader.hpp"
#include "games/kilta/formats/shorthand.hpp"
#include "games/kilta/formats/starters.hpp"
#include "games/kilta/formats/step_reader.hpp"
#include "games/kilta/text/block_words.hpp"
#include "json/files.hpp"
#include "support/catch.hpp"
#include "support/support.hpp"

namespace gamenight::test {
namespace {

using kilta::Written;

Json reference_to(const std::string& name) {
    return Json::object({{"$ref", "#/definitions/" + name}});
}
Json list_holding(std::initializer_list<Json> items) {
    return Json::list_of(items, std::identity());
}
Json one_of_words(const Strings& words) {
    return Json::object({{"enum", Json::list_of(words, std::identity())}});
}
Json either(std::initializer_list<Json> schemas) {
    return Json::object({{"anyOf", list_holding(schemas)}});
}
Json array_of(const Json& item, std::size_t most) {
    return Json::object({{"type", "array"}, {"items", item}, {"maxItems", most}});
}
Json whole_number(int least, int most) {
    return Json::object({{"type", "integer"}, {"minimum", least}, {"maximum", most}});
}

/// Those that several keys share have a definition of their own.
constexpr auto shared_values = std::to_array<text::Spelling<Written>>({{"source", Written::source},
                                                                       {"target", Written::target},
                                                                       {"who", Written::who},
                                                                       {"range", Written::range},
                                                                       {"amount", Written::amount},
                                                                       {"pick", Written::pick},
                                                                       {"filter", Written::filter},
                                                                       {"selection", Written::selection},
                                                                       {"condition", Written::condition},
                                                                       {"steps", Written::steps}});

Json object_with(const std::vector<kilta::KeyFacts>& keys);

Json schema_in_full(Written written) {
    Json words = one_of_words(kilta::words_for(written));
    switch (written) {
        case Written::flag: return json(R"({"type": "boolean"})");
        case Written::small_number: return whole_number(1, kilta::max_worth);
        case Written::text: return reference_to("text");
        case Written::name:
        case Written::counter:
        case Written::die:
        case Written::set_id:
        case Written::card_id: return reference_to("id");
        case Written::source:
        case Written::target:
        case Written::who: return either({words, reference_to("id")});
        case Written::pick: return either({words, whole_number(0, kilta::market_slots - 1)});
        case Written::amount:
        case Written::range:
            return either(
                {whole_number(-kilta::max_worth, kilta::max_worth), reference_to("id"), object_with(keys_of(written))});
        case Written::filter: return either({words, reference_to("id"), object_with(keys_of(written))});
        case Written::condition: return either({words, object_with(keys_of(written))});
        case Written::conditions: return array_of(reference_to("condition"), kilta::max_names);
        case Written::selection: return object_with(keys_of(written));
        case Written::steps: return array_of(reference_to("step"), kilta::max_steps);
        case Written::options:
            return array_of(either({reference_to("steps"), object_with(keys_of(written))}), kilta::max_options);
        default: return words;
    }
}

Json object_with(const std::vector<kilta::KeyFacts>& keys) {
    Json schema = json(R"({"type": "object", "additionalProperties": false, "properties": {}})");
    for (const kilta::KeyFacts& facts : keys) {
        const std::string name(word_for(shared_values, facts.written));
        schema["properties"][facts.key] = name.empty() ? schema_in_full(facts.written) : reference_to(name);
    }
    return schema;
}

Json step_schema() {
    Strings words;
    Json cases = Json::list();
    const auto add = [&](std::string_view word, Json keys) {
        words.emplace_back(word);
        keys["properties"]["do"] = Json::object();
        cases.items.push_back(Json::object(
            {{"if", Json::object({{"properties", Json::object({{"do", Json::object({{"const", word}})}})}})},
             {"then", keys}}));
    };
    for (const kilta::BlockFacts& facts : kilta::block_facts) add(facts.word, object_with(keys_of(facts.block)));
    for (const kilta::ShortStep& step : kilta::short_steps()) {
        if (words.back() != step.word)
            add(step.word, object_with({{"if_done", Written::flag}, {"if", Written::condition}}));
        Json& keys = cases.items.back()["then"]["properties"];
        if (step.takes_n)
            keys["n"] = step.word == "draw" ? reference_to("range") : whole_number(1, kilta::highest_short_number);
        if (step.from.empty()) continue;
        if (keys.find("from") == nullptr) keys["from"] = one_of_words({});
        keys["from"]["enum"].items.emplace_back(step.from);
    }
    return Json::object({{"type", "object"},
                         {"required", list_holding({"do"})},
                         {"properties", Json::object({{"do", one_of_words(words)}})},
                         {"allOf", cases}});
}

TEST_CASE("Kilta's schema has the keys and words of every block", "[schemas]") {
    using Kind = kilta::Ability::Kind;
    const Json stored = read_json_file(test_file("../data/schema/kilta.json"));
    Json wanted = stored;
    Json& definitions = wanted["definitions"];
    for (const auto& [name, written] : shared_values) definitions[name] = schema_in_full(written);
    definitions["step"] = step_schema();
    definitions["ability"] = either({object_with(keys_of(Kind::change)), object_with(keys_of(Kind::use)),
                                     object_with(keys_of(Kind::trigger)), object_with({kilta::keys::copies[0]})});

    const bool is_current = wanted == stored;
    const std::filesystem::path copy = std::filesystem::absolute("kilta.schema.json");
    if (!is_current) std::ofstream(copy) << print_json(wanted) << '\n';
    INFO("If the blocks have changed, copy " << copy << " over data/schema/kilta.json");
    CHECK(is_current);
}

TEST_CASE("the manual names every block, key and word of the card language", "[schemas]") {
    const std::string manual = read_text(test_file("../docs/cards.md"));
    const auto check_named = [&](std::string_view word) {
        CAPTURE(word);
        const std::string text(word);
        CHECK(
            (manual.find('`' + text + '`') != std::string::npos || manual.find('"' + text + '"') != std::string::npos));
    };
    for (const kilta::BlockFacts& block : kilta::block_facts) {
        check_named(block.word);
        for (const kilta::KeyFacts& facts : keys_of(block.block)) {
            check_named(facts.key);
            std::ranges::for_each(kilta::words_for(facts.written), check_named);
            for (const kilta::KeyFacts& within : keys_of(facts.written)) check_named(within.key);
        }
    }
}

TEST_CASE("the reader accepts what a form begins with", "[schemas]") {
    const auto check_accepted = [](const char* list, const Json& item) {
        Json pack =
            json(R"({"format": 1, "game": "kilta", "cards": [{"id": "x", "name": "X", "set": "seals", "value": 2}]})");
        pack["cards"].items[0][list] = list_holding({item});
        CAPTURE(compact(item));
        CHECK_NOTHROW(library().with_given_pack({"x.json", pack}));
    };
    for (const kilta::BlockFacts& facts : kilta::block_facts)
        check_accepted("steps", starting_step(facts.block, "pearls"));
    for (const auto kind : {kilta::Ability::Kind::change, kilta::Ability::Kind::use, kilta::Ability::Kind::trigger})
        check_accepted("abilities", starting_ability(kind));
}

TEST_CASE("the short spellings play as the base box's cards do", "[schemas]") {
    const play::ContentLibrary in_blocks = library_with({});
    const play::ContentLibrary in_short = library_with({test_file("games/kilta/short-spellings.json")});
    const auto moves_with = [](const play::ContentLibrary& loaded, std::uint64_t seed) {
        const kilta::Content& content = play::content_of<Kilta>(loaded);
        Random random(seed);
        Strings moves;
        const auto note = [&](const kilta::State& state, const sim::Advice<kilta::Move>& advice) {
            moves.push_back(spell(state, advice.move));
        };
        kilta::play_out(new_game(content, {.players = 4, .sets = random_sets(content, 4, random)}, seed),
                        std::vector(4, sim::Level::random), {.on_move = note});
        return moves;
    };
    for (std::uint64_t seed = 0; seed < 6; ++seed) CHECK(moves_with(in_short, seed) == moves_with(in_blocks, seed));
}

}  // namespace
}  // namespace gamenight::test
