// What the market's cards cost, and what pays for them.
#pragma once

#include "kilta/copying.hpp"

namespace gamenight::kilta {

/// The card in a slot or on top of the bin, or no_card.
CardId card_in(const Table& table, Slot slot);
int surcharge(Slot slot);
int price(const Table& table, Slot slot);

int total_worth(const Table& table, const Guises& cards);
int junk_among(const Table& table, const Guises& cards);

Verdict check_payment(const Table& table, Slot slot, const Guises& payment);

/// How much of this payment the buyer may throw away.
int most_junk_thrown(const Table& table, Slot slot, const Guises& payment);

/// Why no payment from the active player's hand can buy this card, if none can.
Verdict check_affordable(const Table& table, Slot slot);

}  // namespace gamenight::kilta
