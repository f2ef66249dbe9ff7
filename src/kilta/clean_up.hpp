// The end of a turn: the hand's refill, then the market's.
#pragma once

#include "kilta/dealer.hpp"

namespace gamenight::kilta {

/// Refills and passes the turn, unless it must first ask whether a chameleon raises the hand size.
void clean_up(Dealer& dealer);

void answer_refill(Dealer& dealer, const Move& move);

}  // namespace gamenight::kilta
