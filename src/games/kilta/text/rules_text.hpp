// What a card or a set does, in words: those that its pack gives, or else words made from its blocks.
#pragma once

#include "games/kilta/rules/content.hpp"
#include "games/kilta/rules/run.hpp"
#include "text/words.hpp"

#include <string>

namespace gamenight::kilta {

std::string rules_text(const Content& content, const CardDefinition& card, const text::Words& words);
/// For a small card.
std::string summary_of(const Content& content, const CardDefinition& card, const text::Words& words);
/// Empty for a set with no abilities of its own.
std::string rule_of(const Content& content, const SetDefinition& set, const text::Words& words);

/// Always from the blocks.
std::string worded(const Content& content, const CardDefinition& card, const text::Words& words);
std::string worded(const Content& content, const Rules& rules, const Steps& steps, const text::Words& words);
std::string worded(const Content& content, const Rules& rules, const Ability& ability, const text::Words& words);
/// A change that is in force.
std::string worded(const Content& content, const Term& term, bool ends_with_turn, const text::Words& words);

std::string name_of(const DieFace& face, const text::Words& words);
/// "Bone die: 1, 2, 2".
std::string faces_text(const DieDefinition& die, const text::Words& words);
/// "Pearls 3", or "Season: Spring".
std::string counter_text(const CounterDefinition& counter, int value, const text::Words& words);
/// The card's name, or the set's.
const Localised& name_of(const Content& content, const Source& source);

}  // namespace gamenight::kilta
