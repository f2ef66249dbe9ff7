// Moves that a table can offer to the active player, who is free to change them. They need only that player's view.
#pragma once

#include "games/kilta/rules/state.hpp"

namespace gamenight::kilta {

/// A way to build the next stack that has these cards in it. It sheds as much junk and as few animals as it can.
std::optional<Move> propose_stack(const Table& table, const Picks& including = {});

/// A purchase that leaves the hand, with the new card, as near to the next stack as any. Of those it spends the least.
std::optional<Move> propose_payment(const Table& table, Slot slot);

}  // namespace gamenight::kilta
