// The end of a turn: the hand's refill, then the market's.
#pragma once

#include "games/kilta/rules/dealer.hpp"

namespace gamenight::kilta {

/// Refills and passes the turn, unless it must first ask whether a chameleon raises the hand size.
void clean_up(Dealer& dealer);

void answer_refill(Dealer& dealer, const Move& move);

/// Forgets what lasted only for the present turn, and begins this seat's.
void begin_turn(Dealer& dealer, Seat seat);

}  // namespace gamenight::kilta
