#include "games/kilta/lab/block_choices.hpp"

#include "games/kilta/formats/shorthand.hpp"
#include "games/kilta/formats/starters.hpp"
#include "games/kilta/text/block_words.hpp"
#include "text/loose_words.hpp"

#include <algorithm>

namespace gamenight::kilta::screens {
namespace {

/// The forms that a value can take besides a word, as a menu calls them.
constexpr std::string_view as_number = "#number";
constexpr std::string_view as_range = "#range";
constexpr std::string_view as_object = "#object";
constexpr std::string_view as_all_of = "#all";
constexpr std::string_view as_any_of = "#any";
constexpr std::string_view as_negation = "#not";

}  // namespace

const BlockFacts* block_of(const Json& step) {
    const Json* word = step.find("do");
    const auto* found =
        std::ranges::find(block_facts, word != nullptr ? text::plain_word(word->text) : "", &BlockFacts::word);
    return found == block_facts.end() ? nullptr : found;
}

std::string_view kind_of_ability(const Json& ability) {
    return ability.find("copies") != nullptr ? "copies"
           : ability.find("use") != nullptr  ? "use"
           : ability.find("on") != nullptr   ? "trigger"
                                             : "change";
}

std::vector<KeyFacts> keys_of_ability(const Json& ability) {
    const auto kind = value_of(ability_kinds, kind_of_ability(ability));
    return kind ? keys_of(*kind) : std::vector(keys::copies.begin(), keys::copies.end());
}

std::vector<KeyFacts> keys_of_value(const Json& value, Written written) {
    std::vector<KeyFacts> all = keys_of(written);
    const auto is_in = [](const auto& group) {
        return [&group](const KeyFacts& facts) { return std::ranges::count(group, facts.key, &KeyFacts::key) > 0; };
    };
    const auto keep_apart = [&](const auto& group) {
        const bool has_one =
            std::ranges::any_of(group, [&](const KeyFacts& facts) { return value.find(facts.key) != nullptr; });
        std::erase_if(all, [&](const KeyFacts& facts) { return is_in(group)(facts) != has_one; });
    };
    if (written == Written::range) keep_apart(keys::bounds);
    if (written == Written::condition) keep_apart(keys::logic);
    return all;
}

Json value_for(std::string_view choice, const KeyFacts& facts) {
    const auto parsed = [](std::string_view text) { return parse_json(text, ""); };
    const Json condition = starting_value({"", Written::condition}, "");
    if (choice == as_number) return 1;
    if (choice == as_range) return parsed(R"({"min": 0, "max": 2})");
    if (choice == as_negation) return Json::object({{"not", "did"}});
    if (choice == as_all_of || choice == as_any_of)
        return Json::object({{choice.substr(1), Json::list_of(std::array{condition}, std::identity())}});
    if (choice != as_object) return choice;
    return facts.written == Written::condition
               ? condition
               : parsed(facts.written == Written::filter ? R"({"value": {"min": 0, "max": 3}})"
                                                         : R"({"count": "hand"})");
}

NumberRange numbers_for(const KeyFacts& facts) {
    if (facts.written == Written::pick) return {0, market_slots - 1};
    if (facts.written == Written::small_number) return {1, highest_short_number};
    return {facts.key == "add" || facts.key == "set" ? -highest_guess : 0, highest_guess};
}

FormOption explained(std::string_view kind, std::string_view word, const Words& words) {
    return {std::string(word), form_label(kind, word, words), form_label("about." + std::string(kind), word, words)};
}

std::string about_key(const KeyFacts& facts, const Words& words) {
    constexpr auto explained_keys =
        std::to_array<std::string_view>({"only", "if", "if_done", "up_to", "as", "of", "pick", "depth", "by", "used",
                                         "rest", "stretch", "affects", "give", "while"});
    const std::string key = label_key(facts);
    return std::ranges::count(explained_keys, key) > 0 ? form_label("about.key", key, words) : "";
}

std::string form_label(std::string_view kind, std::string_view word, const Words& words) {
    return words("kilta.form." + std::string(kind) + '.' + std::string(word));
}

std::optional<std::string> label_of_any_key(std::string_view key, const Words& words) {
    if (key == "abilities") return words("editor.part.ability");
    const auto has_it = [&](const BlockFacts& facts) {
        return std::ranges::count(keys_of(facts.block), key, &KeyFacts::key) > 0;
    };
    return std::ranges::any_of(block_facts, has_it) ? std::optional(form_label("key", key, words)) : std::nullopt;
}

std::string BlockChoices::name_of_step(const Json& step) const {
    const std::string word = word_of_step(step);
    return block_of(step) != nullptr || word == "draw" ? form_label("do", word, words()) : word;
}

std::string BlockChoices::first_counter() const {
    const JsonCursor counters = form_.edited().subject()["counters"];
    return counters.size() > 0 ? counters[0]["id"].word() : content_.counters.empty() ? "" : content_.counters[0].id;
}

std::string BlockChoices::first_die() const {
    const JsonCursor dice = form_.edited().subject()["dice"];
    return dice.size() > 0 ? dice[0]["id"].word() : content_.die(usual_die).id;
}

std::vector<FormOption> BlockChoices::options_for(const KeyFacts& facts) const {
    const Written written = facts.written;
    std::vector<FormOption> options;
    const auto add = [&](std::string_view word, std::string label) {
        if (std::ranges::count(options, word, &FormOption::word) == 0)
            options.push_back({std::string(word), std::move(label)});
    };
    const auto add_form = [&](std::string_view form, std::string_view word) {
        add(form, form_label("as", word, words()));
    };
    const bool is_amount = written == Written::amount || written == Written::range;
    if (is_amount || written == Written::pick) add_form(as_number, is_amount ? "number" : "slot");
    if (written == Written::range) add_form(as_range, "range");
    if (is_amount || written == Written::filter || written == Written::condition)
        add_form(as_object, is_amount ? "amount" : written == Written::filter ? "filter" : "comparison");
    for (const std::string_view form : {as_all_of, as_any_of, as_negation}) {
        if (written == Written::condition) add_form(form, form.substr(1));
    }
    for (const std::string& word : words_for(written)) {
        if (written == Written::range && facts.key != "n") continue;
        if (facts.key == "until" && is_own(value_of(occasion_words, word).value_or(Occasion{}))) continue;
        add(word, form_label(written == Written::occasion ? "event" : "word", word, words()));
    }
    for (const NameFacts& name : names_in(owner_.get())) {
        if (takes_name(written, name.kind) || written == Written::name)
            add(name.word, words()("kilta.form.named", {{"name", name.word}}));
    }
    for (const char* letter : {"a", "b", "c", "d"}) {
        if (written == Written::name) add(letter, words()("kilta.form.named", {{"name", letter}}));
    }

    // The set's own come first, and may not be stored yet.
    const JsonCursor set = form_.edited().subject();
    const auto add_own = [&](const JsonCursor& list) {
        for (std::size_t at = 0; at < list.size(); ++at) add(list[at]["id"].word(), form_.text_at(list[at]["name"]));
    };
    const auto add_all = [&](const auto& definitions) {
        for (const auto& each : definitions)
            add(each.id, each.name.empty() ? words()("kilta.form.usual-die") : words()(each.name));
    };
    if (written == Written::counter || is_amount) add_own(set["counters"]);
    if (written == Written::counter) add_all(content_.counters);
    if (written == Written::die) add_own(set["dice"]);
    if (written == Written::die) add_all(content_.dice);
    if (written == Written::set_id) add_all(content_.sets);
    if (written == Written::card_id) add_own(form_.edited().root()["cards"]);
    if (written == Written::card_id) add_all(content_.cards);
    return options;
}

std::string BlockChoices::label_of(const Json& value, const KeyFacts& facts) const {
    if (facts.written == Written::text) {
        Faults ignored;
        return words()(Field(value, ignored).localised());
    }
    if (value.kind == Json::Kind::integer) return std::to_string(value.number);
    if (value.kind == Json::Kind::object) return summary_of(value, keys_of(facts.written));
    if (value.kind == Json::Kind::list && facts.written == Written::steps && !value.items.empty()) {
        text::Names names;
        for (const Json& step : value.items) names.push_back(name_of_step(step));
        return text::join(names, ", ");
    }
    if (value.kind == Json::Kind::list) return words()("kilta.form.item-count", {{"n", count_of(value.items)}});
    const std::vector<FormOption> options = options_for(facts);
    const auto found = std::ranges::find(options, text::plain_word(value.text), &FormOption::word);
    return found == options.end() ? value.text : found->label;
}

std::string BlockChoices::summary_of(const Json& object, const std::vector<KeyFacts>& keys) const {
    std::vector<std::string> parts;
    for (const KeyFacts& facts : keys) {
        const Json* value = object.find(facts.key);
        if (value == nullptr || (facts.written == Written::flag && value->number == 0)) continue;
        parts.push_back(form_label("key", label_key(facts), words()) +
                        (facts.written == Written::flag ? "" : ": " + label_of(*value, facts)));
    }
    return text::join(parts, ", ");
}

}  // namespace gamenight::kilta::screens
