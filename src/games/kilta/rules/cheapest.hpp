#pragma once

// Finds payments and stacks without listing them, which a large hand has too many for. Cards are taken one at a time,
// and of the selections that have come to the same tally only the cheapest go on.

#include <vector>

#include "games/kilta/rules/move.hpp"
#include "games/kilta/rules/state.hpp"

namespace gamenight::kilta {

/// At most `count` purchases of a card that is for sale, each with other cards. Those that spend the least come first.
std::vector<Move> cheapest_purchases(const Table& table, Slot slot, std::size_t count);

/// The next stack with these cards in it, and besides them as much junk and as few animals as it can have.
std::optional<Move> cheapest_stack(const Table& table, const Picks& including);

/// Whether the cards of a purchase or a build can copy so that they pay or make the stack. The first `settled` have
/// chosen already.
bool has_fitting_copies(const Table& table, const Move& move, std::size_t settled);

}  // namespace gamenight::kilta
