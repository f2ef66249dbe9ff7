#include "games/kilta/rules/market.hpp"

#include <algorithm>

#include "games/kilta/rules/cheapest.hpp"
#include "games/kilta/rules/counters.hpp"

namespace gamenight::kilta {
namespace {

/// Whether some card in the active player's hand has this permission, or can copy one that has.
bool hand_permits(const Table& table, bool Traits::*permission) {
    const auto permits = [&](const Guise& card) { return powers_of(table, card.face).*permission; };
    for (std::size_t at = 0; at < table.mover().hand.size(); ++at) {
        const Guise& card = table.mover().hand[at].guise;
        if (table.traits(card).copies
                ? std::ranges::any_of(ways_to_use(table, use_of_hand_card(table, at)), permits, &Copy::guise)
                : permits(card))
            return true;
    }
    return false;
}

Verdict check_for_sale(const Table& table, Slot slot) {
    if (is_for_sale(table, slot)) return std::nullopt;
    if (card_in(table, slot) != no_card) return refuse("kilta.refused.no-buying", card_in(table, slot));
    return refuse(slot == bin_slot ? "kilta.refused.bin-empty" : "kilta.refused.slot-empty");
}

}  // namespace

int means_of(const Table& table, Seat seat, std::optional<std::size_t> spared) {
    const Hand& hand = table.player(seat).hand;
    int means = money_of(table, seat);
    for (std::size_t at = 0; at < hand.size(); ++at) {
        if (at == spared || hand[at].id == no_card) continue;
        int best = seat == table.active ? 0 : table.card(hand[at].id).value;
        if (seat == table.active) {
            for (const Copy& way : ways_to_use(table, use_of_hand_card(table, at)))
                best = std::max(best, worth_in(table, way.guise, Purpose::paying).most);
        }
        means += best;
    }
    return means;
}

Verdict check_amount(const Payment& sum, std::size_t cards, int amount) {
    if (sum.pays(amount)) return std::nullopt;
    if (sum.total < amount) return refuse("kilta.refused.too-little", sum.total, amount);
    return refuse(cards == 2 ? "kilta.refused.needless-of-two" : "kilta.refused.needless-card", sum.lowest,
                  sum.least - sum.lowest);
}

int total_worth(const Table& table, const Guises& cards) {
    int total = 0;
    for (const Guise& card : cards) total += worth_in(table, card, Purpose::paying).most;
    return total;
}

int junk_among(const Table& table, const Guises& cards) {
    return static_cast<int>(std::ranges::count(cards, table.content->junk, &Guise::face));
}

Verdict check_payment(const Table& table, Slot slot, const Guises& payment) {
    if (const Verdict refusal = check_for_sale(table, slot)) return refusal;
    Payment sum = Payment::start(table);
    for (const Guise& card : payment) sum = sum.with(table, card);
    const int cost = price(table, slot);
    if (sum.buys(slot, cost)) return std::nullopt;

    if (slot == bin_slot && !sum.opens_bin) return refuse("kilta.refused.bin-closed");
    if (slot == bin_slot && sum.total >= cost) {
        const auto opens_bin = [&](const Guise& card) { return powers_of(table, card.face).buys_from_bin; };
        const Guise& opener = *std::ranges::find_if(payment, opens_bin);
        if (std::ranges::count_if(payment, opens_bin) == 1 &&
            sum.least - worth_in(table, opener, Purpose::paying).least >= cost)
            return refuse("kilta.refused.needless-opener", opener.face);
    }
    return check_amount(sum, payment.size(), cost);
}

int most_junk_thrown(const Table& table, Slot slot, const Guises& payment) {
    return std::min<int>(powers_of(table, card_in(table, slot)).throws_junk_when_bought, junk_among(table, payment));
}

Verdict check_affordable(const Table& table, Slot slot) {
    if (const Verdict refusal = check_for_sale(table, slot)) return refusal;

    if (slot == bin_slot && !hand_permits(table, &Traits::buys_from_bin)) return refuse("kilta.refused.bin-closed");
    const int most = means_of(table, table.active);
    if (most < price(table, slot)) return refuse("kilta.refused.too-dear", most, price(table, slot));

    // The card that opens the bin may itself be too much beside the others, so that needs a real payment.
    if (slot == bin_slot && cheapest_purchases(table, slot, 1).empty()) {
        return refuse("kilta.refused.no-exact-payment");
    }
    return std::nullopt;
}

}  // namespace gamenight::kilta
