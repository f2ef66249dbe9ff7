// The actions other than techniques. Each takes a move that `check` has accepted.
#pragma once

#include "games/kilta/rules/dealer.hpp"

namespace gamenight::kilta {

void buy(Dealer& dealer, const Move& move);
void build(Dealer& dealer, const Move& move);
void take_inventory(Dealer& dealer, const Move& move);

/// Lays the active player's next stack, which may win the game or earn another build.
void lay_stack(Dealer& dealer, const LiftedCards& cards, const Guises& guises);

/// Makes the copy, if any, that the `nth` card of a move needs, and returns what the card counts as.
Guise take_guise(Dealer& dealer, const Move& move, std::size_t nth);

}  // namespace gamenight::kilta
