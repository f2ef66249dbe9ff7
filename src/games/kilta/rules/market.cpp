#include "games/kilta/rules/market.hpp"
#include "games/kilta/rules/cheapest.hpp"

#include <algorithm>

namespace gamenight::kilta {
namespace {

Verdict check_for_sale(const Table& table, Slot slot) {
    if (card_in(table, slot) != no_card) return std::nullopt;
    return refuse(slot == bin_slot ? "kilta.refused.bin-empty" : "kilta.refused.slot-empty");
}

}  // namespace

bool can_overpay(const Table& table) {
    const auto overpays = [&](const Copy& way) { return table.traits(way.guise).overpays_freely; };
    for (std::size_t at = 0; at < table.mover().hand.size(); ++at) {
        const Traits& traits = table.traits(table.mover().hand[at].guise);
        if (traits.copies ? std::ranges::any_of(ways_to_use(table, use_of_hand_card(table, at)), overpays)
                          : traits.overpays_freely) {
            return true;
        }
    }
    return false;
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
    Payment sum;
    for (const Guise& card : payment) sum = sum.with(table, card);
    const int cost = price(table, slot);
    if (sum.buys(slot, cost)) return std::nullopt;

    if (slot == bin_slot && !sum.opens_bin) return refuse("kilta.refused.bin-closed");
    if (sum.total < cost) return refuse("kilta.refused.too-little", sum.total, cost);
    if (slot == bin_slot) {
        const auto opens_bin = [&](const Guise& card) { return table.traits(card).buys_from_bin; };
        const Guise& opener = *std::ranges::find_if(payment, opens_bin);
        if (std::ranges::count_if(payment, opens_bin) == 1 && sum.total - table.worth(opener) >= cost)
            return refuse("kilta.refused.needless-opener", opener.face);
    }
    return refuse(payment.size() == 2 ? "kilta.refused.needless-of-two" : "kilta.refused.needless-card", sum.lowest,
                  sum.total - sum.lowest);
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
    if (slot == bin_slot && cheapest_purchases(table, slot, 1).empty()) {
        return refuse("kilta.refused.no-exact-payment");
    }
    return std::nullopt;
}

}  // namespace gamenight::kilta
