// What matters in play about a design, thing by thing, so that two versions can be compared in words.
#pragma once

#include "games/wilds/rules/content.hpp"
#include "text/words.hpp"

namespace gamenight::wilds {

struct DesignFact {
    std::string name;
    std::string text;

    bool operator==(const DesignFact&) const = default;
};

using DesignFacts = std::vector<DesignFact>;

DesignFacts facts_about(const Content& content, const Class& climber_class, const text::Words& words);
DesignFacts facts_about(const Content& content, const Character& character, const text::Words& words);
DesignFacts facts_about(const Content& content, const Giant& giant, const text::Words& words);
/// Of the mushrooms and the injuries.
DesignFacts facts_about_box(const Content& content, const text::Words& words);

/// A line for each thing that `then` has otherwise than `now`.
std::vector<std::string> differences(const DesignFacts& then, const DesignFacts& now, const text::Words& words);

}  // namespace gamenight::wilds
