// What a form begins with when something is added to a card, and what must then go.
#pragma once

#include "games/kilta/rules/block_facts.hpp"
#include "games/kilta/rules/content.hpp"
#include "json/json.hpp"

namespace gamenight::kilta {

/// The least that the reader accepts, given a counter that the set has.
Json starting_step(Block block, const std::string& counter);
Json starting_ability(Ability::Kind kind);
Json starting_value(const KeyFacts& facts, const std::string& counter);

/// The commonest uses of `move`, which the forms offer by their own names.
inline constexpr std::array<std::string_view, 4> plain_moves{"draw", "discard", "throw", "rival-discards"};
Json starting_move(std::string_view plain_move);
/// Which of those a step is, or else its `do`.
std::string word_of_step(const Json& step);

/// The keys that cannot stand beside this one, in a step or an ability, or else in a value.
std::vector<std::string_view> rivals_of(std::string_view key, bool is_in_value);

/// All that the steps and abilities in this JSON have named with `as`.
std::vector<NameFacts> names_in(const Json& json);

}  // namespace gamenight::kilta
