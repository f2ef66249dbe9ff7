#pragma once

#include "games/wilds/rules/state.hpp"

namespace gamenight::wilds::ai {

/// Tells apart the positions of one turn. It ignores the order of cards, so the many orders of the same moves merge.
std::uint64_t fingerprint(const Table& table);

}  // namespace gamenight::wilds::ai
