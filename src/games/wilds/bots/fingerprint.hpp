#pragma once

#include "games/wilds/rules/state.hpp"

namespace gamenight::wilds::ai {

/// Tells apart the positions of one turn. It ignores the order of cards, so the many orders of the same moves merge.
std::uint64_t fingerprint(const Table& table);

/// The same for only what is left to spend: the points, the cards in hand, the abilities and the mushrooms.
std::uint64_t fingerprint_of_means(const Table& table);

}  // namespace gamenight::wilds::ai
