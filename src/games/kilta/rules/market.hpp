// What the market's cards cost, and what pays for them.
#pragma once

#include <algorithm>
#include <limits>

#include "games/kilta/rules/copying.hpp"

namespace gamenight::kilta {

/// The card in a slot or on top of the bin, or no_card.
inline CardId card_in(const Table& table, Slot slot) {
    if (slot == bin_slot) return table.bin.empty() ? no_card : table.bin.back();
    return index(slot) < market_slots ? table.market[index(slot)] : no_card;
}

constexpr int surcharge(Slot slot) {
    return slot == bin_slot ? 0 : static_cast<int>(slot);
}

inline int price(const Table& table, Slot slot) {
    return table.card(card_in(table, slot)).value + surcharge(slot);
}

/// All that matters about the cards offered for a purchase.
struct Payment {
    int total = 0;
    int lowest = std::numeric_limits<int>::max();
    bool opens_bin = false;
    bool overpays_freely = false;

    Payment with(const Table& table, const Guise& card) const {
        const Traits& traits = table.traits(card);
        return {total + table.worth(card), std::min(lowest, table.worth(card)), opens_bin || traits.buys_from_bin,
                overpays_freely || traits.overpays_freely};
    }

    /// Overpaying is legal only when every card is needed.
    int least_price() const { return overpays_freely ? 0 : total - lowest + 1; }

    bool buys(Slot slot, int price) const {
        return least_price() <= price && price <= total && (slot != bin_slot || opens_bin);
    }
};

/// Whether some card in the active player's hand can let a payment overpay freely.
bool can_overpay(const Table& table);

int total_worth(const Table& table, const Guises& cards);
int junk_among(const Table& table, const Guises& cards);

Verdict check_payment(const Table& table, Slot slot, const Guises& payment);

/// How much of this payment the buyer may throw away.
int most_junk_thrown(const Table& table, Slot slot, const Guises& payment);

/// Why no payment from the active player's hand can buy this card, if none can.
Verdict check_affordable(const Table& table, Slot slot);

}  // namespace gamenight::kilta
