#include "kilta/market.hpp"

#include <algorithm>

#include "kilta/moves.hpp"

namespace gamenight::kilta {
namespace {

bool any_has(const Table& table, const Guises& cards, bool Traits::*trait) {
    return std::ranges::any_of(cards, [&](const Guise& card) { return table.traits(card).*trait; });
}

Verdict check_for_sale(const Table& table, Slot slot) {
    if (card_in(table, slot) != no_card) return std::nullopt;
    return refuse(slot == bin_slot ? "kilta.refused.bin-empty" : "kilta.refused.slot-empty");
}

}  // namespace

CardId card_in(const Table& table, Slot slot) {
    if (slot == bin_slot) return table.bin.empty() ? no_card : table.bin.back();
    return index(slot) < market_slots ? table.market[index(slot)] : no_card;
}

int surcharge(Slot slot) {
    return slot == bin_slot ? 0 : static_cast<int>(slot);
}

int price(const Table& table, Slot slot) {
    return table.card(card_in(table, slot)).value + surcharge(slot);
}

int total_worth(const Table& table, const Guises& cards) {
    int total = 0;
    for (const Guise& card : cards) total += table.worth(card);
    return total;
}

int junk_among(const Table& table, const Guises& cards) {
    return static_cast<int>(std::ranges::count(cards, table.content->junk, &Guise::face));
}

Verdict check_payment(const Table& table, Slot slot, const Guises& payment) {
    if (const Verdict refusal = check_for_sale(table, slot)) return refusal;
    if (slot == bin_slot && !any_has(table, payment, &Traits::buys_from_bin)) return refuse("kilta.refused.bin-closed");

    const int cost = price(table, slot);
    const int total = total_worth(table, payment);
    if (total < cost) return refuse("kilta.refused.too-little", total, cost);
    if (any_has(table, payment, &Traits::overpays_freely)) return std::nullopt;

    // Overpaying is legal only when every card is needed.
    const int lowest = table.worth(std::ranges::min(payment, {}, &Guise::value));
    if (total - lowest < cost) return std::nullopt;
    return refuse(payment.size() == 2 ? "kilta.refused.needless-of-two" : "kilta.refused.needless-card", lowest,
                  total - lowest);
}

int most_junk_thrown(const Table& table, Slot slot, const Guises& payment) {
    return std::min(table.card(card_in(table, slot)).traits.throws_junk_when_bought, junk_among(table, payment));
}

Verdict check_affordable(const Table& table, Slot slot) {
    if (const Verdict refusal = check_for_sale(table, slot)) return refusal;

    int most = 0;
    bool opens_bin = false;
    for (std::size_t at = 0; at < table.mover().hand.size(); ++at) {
        int best = 0;
        for (const Copy& way : ways_to_use(table, use_of_hand_card(table, at))) {
            best = std::max(best, table.worth(way.guise));
            opens_bin = opens_bin || table.traits(way.guise).buys_from_bin;
        }
        most += best;
    }
    if (slot == bin_slot && !opens_bin) return refuse("kilta.refused.bin-closed");
    if (most < price(table, slot)) return refuse("kilta.refused.too-dear", most, price(table, slot));

    // The card that opens the bin may itself be too much beside the others, so that needs a real payment.
    if (slot == bin_slot && for_each_purchase(table, slot, [](const Move&) { return false; })) {
        return refuse("kilta.refused.no-exact-payment");
    }
    return std::nullopt;
}

}  // namespace gamenight::kilta
