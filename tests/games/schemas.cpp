#include <valijson/adapters/nlohmann_json_adapter.hpp>
#include <valijson/schema_parser.hpp>
#include <valijson/validator.hpp>

#include "games/wilds/formats/box.hpp"
#include "games/wilds/formats/steps.hpp"
#include "json/files.hpp"
#include "support/doc_packs.hpp"

namespace gamenight::test {
namespace {

class PackSchema {
public:
    explicit PackSchema(const std::string& game) {
        const auto source = nlohmann::json::parse(read_text(test_file("../data/schema/" + game + ".json")));
        valijson::SchemaParser().populateSchema(valijson::adapters::NlohmannJsonAdapter(source), schema_);
    }

    bool accepts(const Json& pack) {
        const auto document = nlohmann::json::parse(compact(pack));
        return validator_.validate(schema_, valijson::adapters::NlohmannJsonAdapter(document), nullptr);
    }

private:
    valijson::Schema schema_;
    valijson::Validator validator_;
};

bool schema_accepts(const Json& pack) {
    static PackSchema kilta("kilta");
    static PackSchema wilds("wilds");
    return (pack.find("game")->text == "kilta" ? kilta : wilds).accepts(pack);
}

bool reader_accepts(const Json& pack) {
    try {
        library().with_given_pack({"pack.json", pack});
        return true;
    } catch (const InputError&) {
        return false;
    }
}

Json pack_with(const std::string& game, const std::string& members) {
    return json(R"({"$schema": "any", "format": 1, "game": ")" + game + "\", " + members + "}");
}

Json pack_with_step(const Json& step) {
    return pack_with("wilds", R"("skills": [{"id": "s", "name": "S", "ap": 1, "steps": [)" + compact(step) + "]}]");
}

/// With each verb that the owner may have, and then each word in each of that verb's fields.
std::vector<Json> steps_that_forms_make(wilds::StepOwner owner) {
    std::vector<Json> steps;
    const std::vector<wilds::StepField> first = fields_of(Json::object(), owner);
    for (const std::string_view verb : first.front().words) {
        Json plain = Json::object({{"do", verb}});
        complete_step(plain, owner);
        steps.push_back(plain);
        for (const wilds::StepField& field : fields_of(plain, owner)) {
            if (field.key == "do") continue;
            for (const std::string_view word : field.words) {
                steps.push_back(plain);
                steps.back()[field.key] = word;
                complete_step(steps.back(), owner);
            }
        }
    }
    return steps;
}

}  // namespace

TEST_CASE("the schemas accept every built-in pack and every example in the docs", "[schemas]") {
    for (const std::string game : {"kilta", "wilds"}) {
        const auto files = json_files_in(test_file("../data/" + game));
        REQUIRE_FALSE(files.empty());
        for (const auto& file : files) {
            CAPTURE(file);
            CHECK(schema_accepts(read_json_file(file)));
        }
    }
    for (const std::string page : {"making.md", "packs.md", "cards.md"}) {
        REQUIRE(packs_in_doc(page).size() >= (page == "cards.md" ? 1 : 2));
        for (const std::string& pack : packs_in_doc(page)) {
            CAPTURE(pack);
            CHECK(schema_accepts(json(pack)));
            CHECK(reader_accepts(json(pack)));
        }
    }
}

TEST_CASE("a schema and the reader agree on a pack before and after it is spoilt", "[schemas]") {
    const std::string card = R"("cards": [{"id": "c", "name": "C", "text": "", "set": "macaws", "value": 2, )";
    const std::string skill = R"("skills": [{"id": "s", "name": "S", )";
    const auto [game, start, good, bad] = GENERATE_COPY(table<std::string, std::string, std::string, std::string>({
        {"kilta", card, R"("count": 9}])", R"("count": 10}])"},
        {"kilta", card, R"("steps": [{"do": "draw"}]}])", R"("steps": [{"do": "drew"}]}])"},
        {"kilta", card, R"("steps": [{"do": "draw", "n": 2}]}])", R"("steps": [{"do": "swap-piles", "n": 2}]}])"},
        {"kilta", card, R"("steps": [{"do": "take-top", "from": "discard"}]}])",
         R"("steps": [{"do": "take-top", "from": "deck"}]}])"},
        {"kilta", R"("sets": [{"id": "s", "name": "S", )", R"("colour": "#aabbcc"}])", R"("colour": "red"}])"},
        {"wilds", skill, R"("ap": 3}])", R"("ap": "3"}])"},
        {"wilds", skill, R"("ap": 3.0}])", R"("ap": 3.5}])"},
        {"wilds", skill, R"("ap": 3}])", R"("steps": []}])"},
        {"wilds", skill, R"("ap": 3, "protects": ["grip"]}])", R"("ap": 3, "protect": ["grip"]}])"},
        {"wilds", R"("boxes": [{"id": "b", "name": "B", )", R"("injuries": []}])", R"("giants": []}])"},
        {"wilds", R"("boxes": [{"id": "b", "name": "B", )", R"("rules": {"hand_size": 4}}])",
         R"("rules": {"hand_size": 0}}])"},
    }));
    CAPTURE(good, bad);
    CHECK(schema_accepts(pack_with(game, start + good)));
    CHECK(reader_accepts(pack_with(game, start + good)));
    CHECK_FALSE(schema_accepts(pack_with(game, start + bad)));
    CHECK_FALSE(reader_accepts(pack_with(game, start + bad)));
}

TEST_CASE("the Wilds schema has the reader's bounds for the rules", "[schemas]") {
    for (const wilds::RuleNumber& rule : wilds::rule_numbers) {
        for (const int value : {rule.lowest - 1, rule.lowest, rule.highest, rule.highest + 1}) {
            CAPTURE(rule.key, value);
            CHECK(schema_accepts(pack_with("wilds", "\"rules\": " + compact(Json::object({{rule.key, value}})))) ==
                  (value >= rule.lowest && value <= rule.highest));
        }
    }
}

TEST_CASE("every step that the forms make has labels, and just the keys that the schema wants", "[schemas]") {
    using wilds::StepOwner;
    const StepOwner owner = GENERATE(StepOwner::climber, StepOwner::threat, StepOwner::deed, StepOwner::activated);
    const Json every_key = json(R"({"n": 1, "from": "grip", "toward": "up", "who": "all", "range": 1, "if": "hurt",
                                    "text": "Sing."})");
    for (const Json& step : steps_that_forms_make(owner)) {
        CAPTURE(compact(step));
        CHECK(schema_accepts(pack_with_step(step)));
        const std::vector<wilds::StepField> fields = fields_of(step, owner);
        for (const wilds::StepField& field : fields) {
            const std::string phrase = "editor.step." + std::string(field.key);
            CHECK_NOTHROW(english()(phrase));
            if (!field.words.empty() && step.find(field.key) != nullptr)
                CHECK_NOTHROW(english()(phrase + '.' + step.find(field.key)->text));
        }
        if (step.find("if") != nullptr) continue;
        for (const std::string_view key : wilds::step_keys) {
            if (std::ranges::count(fields, key, &wilds::StepField::key) > 0) continue;
            Json spoilt = step;
            spoilt[key] = *every_key.find(key);
            CHECK_FALSE(schema_accepts(pack_with_step(spoilt)));
        }
    }
}

TEST_CASE("a card's step stays valid whatever its verb is changed to", "[schemas]") {
    constexpr auto owner = wilds::StepOwner::climber;
    const std::vector<wilds::StepField> first = fields_of(Json::object(), owner);
    for (const Json& step : steps_that_forms_make(owner)) {
        // This one needs an earlier step, or a giant.
        if (compact(step).find("same") != std::string::npos || step.find("if") != nullptr) continue;
        for (const std::string_view verb : first.front().words) {
            Json steps = Json::list();
            steps.items.push_back(step);
            steps.items[0]["do"] = verb;
            complete_step(steps.items[0], owner);
            Faults faults;
            read_steps({steps, faults}, owner);
            CAPTURE(compact(step), verb);
            CHECK_FALSE(faults.any());
        }
    }
}

}  // namespace gamenight::test
