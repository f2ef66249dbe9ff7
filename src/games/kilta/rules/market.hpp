// What the market's cards cost, and what pays for them.
#pragma once

#include <algorithm>
#include <limits>

#include "games/kilta/rules/copying.hpp"
#include "games/kilta/rules/terms.hpp"

namespace gamenight::kilta {

/// The card in a slot or on top of the bin, or no_card.
inline CardId card_in(const Table& table, Slot slot) {
    if (slot == bin_slot) return table.bin.empty() ? no_card : table.bin.back();
    return index(slot) < market_slots ? table.market[index(slot)] : no_card;
}

constexpr int surcharge(Slot slot) {
    return slot == bin_slot ? 0 : static_cast<int>(slot);
}

/// Whether there is a card, and it may be bought.
inline bool is_for_sale(const Table& table, Slot slot) {
    return card_in(table, slot) != no_card && !is_banned(table, Quantity::no_buying, card_in(table, slot));
}

inline int price(const Table& table, Slot slot) {
    const CardId card = card_in(table, slot);
    const int printed = table.card(card).value + surcharge(slot);
    return table.terms.empty() ? printed : std::max(1, changed(table, Quantity::price, printed, card));
}

/// All that matters about the cards offered for a purchase.
struct Payment {
    int total = 0;  // the most that they and the player's money can come to
    int least = 0;  // of the cards alone
    int lowest = std::numeric_limits<int>::max();
    bool opens_bin = false;
    bool overpays_freely = false;

    /// Before any card. Money makes up whatever the cards leave unpaid.
    static Payment start(const Table& table) { return {.total = table.money}; }

    Payment with(Worth worth, const Traits& traits) const {
        return {total + worth.most, least + worth.least, std::min(lowest, worth.least),
                opens_bin || traits.buys_from_bin, overpays_freely || traits.overpays_freely};
    }
    Payment with(const Table& table, const Guise& card) const {
        if (!table.terms.empty()) return with(worth_in(table, card, Purpose::paying), powers_of(table, card.face));
        return with({card.value + table.raise, card.value + table.raise}, table.traits(card));
    }
    /// Overpaying is legal only when every card is needed.
    int least_price() const { return overpays_freely ? 0 : least - lowest + 1; }
    bool pays(int price) const { return least_price() <= price && price <= total; }
    bool buys(Slot slot, int price) const { return pays(price) && (slot != bin_slot || opens_bin); }
};

int total_worth(const Table& table, const Guises& cards);
int junk_among(const Table& table, const Guises& cards);

/// The most that a player's hand and money can pay, without the `spared` hand card.
int means_of(const Table& table, Seat seat, std::optional<std::size_t> spared = {});

/// Why so many cards do not pay this amount.
Verdict check_amount(const Payment& sum, std::size_t cards, int amount);
Verdict check_payment(const Table& table, Slot slot, const Guises& payment);

/// How much of this payment the buyer may throw away.
int most_junk_thrown(const Table& table, Slot slot, const Guises& payment);

/// Why no payment from the active player's hand can buy this card, if none can.
Verdict check_affordable(const Table& table, Slot slot);

}  // namespace gamenight::kilta
