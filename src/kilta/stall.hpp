// What makes a stack.
#pragma once

#include "kilta/copying.hpp"

namespace gamenight::kilta {

/// Whether these cards make the active player's next stack. `picks` says where each comes from.
Verdict check_stack(const Table& table, const Picks& picks, const Guises& cards);

/// The least that a card can count for in a stack.
int least_in_stack(const Table& table, const Guise& card);

/// Whether the cards named so far could let one more from the discard pile join them.
bool may_recall(const Table& table, const Move& build);

}  // namespace gamenight::kilta
