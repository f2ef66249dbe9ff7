// Reads the abilities of a card or a set, and checks them against its technique and each other.
#pragma once

#include "games/kilta/rules/content.hpp"
#include "json/field.hpp"

namespace gamenight::kilta {

inline constexpr std::size_t max_abilities = 8;

/// Its `steps`, `traits` and `abilities`. The content must have every set, counter, die and card id already.
void read_blocks(const Field& field, const Content& content, CardDefinition& card);
void read_blocks(const Field& field, const Content& content, SetId id, SetDefinition& set);

}  // namespace gamenight::kilta
