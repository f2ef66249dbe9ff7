// What a block's form offers for each key, and what it calls the blocks and their values.
#pragma once

#include "games/kilta/rules/block_facts.hpp"
#include "games/kilta/rules/content.hpp"
#include "games/kilta/screens/common.hpp"
#include "shell/editor/form.hpp"
#include "text/spellings.hpp"

namespace gamenight::kilta::screens {

inline constexpr auto ability_kinds = std::to_array<text::Spelling<Ability::Kind>>(
    {{"change", Ability::Kind::change}, {"use", Ability::Kind::use}, {"trigger", Ability::Kind::trigger}});

/// Null for a short spelling.
const BlockFacts* block_of(const Json& step);
std::string_view kind_of_ability(const Json& ability);
std::vector<KeyFacts> keys_of_ability(const Json& ability);
/// A range and a joined condition have no use for the keys of an amount.
std::vector<KeyFacts> keys_of_value(const Json& value, Written written);

/// What to write for one of the options of that key.
Json value_for(std::string_view choice, const KeyFacts& facts);
NumberRange numbers_for(const KeyFacts& facts);

/// A few keys mean one thing in a step and another in a filter or a loop, and then have two labels.
inline std::string label_key(const KeyFacts& facts) {
    const bool is_second = facts.written == Written::set_id ||
                           (facts.key == "while" && facts.written == Written::condition) ||
                           (facts.key == "value" && facts.written == Written::range) ||
                           (facts.key == "by" && facts.written == Written::actor);
    return std::string(facts.key) + (is_second ? "-2" : "");
}

/// The label of one of the language's words or keys, such as `kilta.form.word.hand`.
std::string form_label(std::string_view kind, std::string_view word, const Words& words);
/// None if no form has the key.
std::optional<std::string> label_of_any_key(std::string_view key, const Words& words);

FormOption explained(std::string_view kind, std::string_view word, const Words& words);
/// Empty for a key whose label says it all.
std::string about_key(const KeyFacts& facts, const Words& words);

/// The options and labels that depend on the card or the set, such as its names and its counters.
class BlockChoices {
public:
    BlockChoices(Form& form, JsonCursor owner, const Content& content)
        : form_(form), owner_(std::move(owner)), content_(content) {}

    std::vector<FormOption> options_for(const KeyFacts& facts) const;
    std::string first_counter() const;
    std::string first_die() const;

    std::string name_of_step(const Json& step) const;
    std::string label_of(const Json& value, const KeyFacts& facts) const;
    std::string summary_of(const Json& object, const std::vector<KeyFacts>& keys) const;

private:
    const Words& words() const { return form_.words(); }

    Form& form_;
    JsonCursor owner_;
    const Content& content_;
};

}  // namespace gamenight::kilta::screens
