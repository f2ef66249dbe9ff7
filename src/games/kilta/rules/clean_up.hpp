// What goes on by itself around the actions: the hand's refill, then the market's, and the start of the next turn.
#pragma once

#include "games/kilta/rules/dealer.hpp"

namespace gamenight::kilta {

/// Does the turn's next phase, unless it must first ask whether a chameleon raises the hand size.
void advance_turn(Dealer& dealer);

void answer_refill(Dealer& dealer, const Move& move);

/// Forgets what lasted only for the present turn, and begins this seat's.
void begin_turn(Dealer& dealer, Seat seat);

}  // namespace gamenight::kilta
