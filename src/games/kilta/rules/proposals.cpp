#include "games/kilta/rules/proposals.hpp"

#include <algorithm>
#include <compare>
#include <vector>

#include "games/kilta/rules/abilities.hpp"
#include "games/kilta/rules/cheapest.hpp"
#include "games/kilta/rules/check.hpp"
#include "games/kilta/rules/market.hpp"
#include "games/kilta/rules/set_totals.hpp"

namespace gamenight::kilta {
namespace {

/// The table at the buyer's next turn, as far as it is known: nothing is drawn, and nobody else has moved.
Table after_paying(Table table, const Picks& payment, Slot slot) {
    Player& buyer = table.mover();
    for (std::size_t at = buyer.hand.size(); at-- > 0;) {
        if (std::ranges::count(payment, at, &Pick::at) > 0) buyer.discard.push_back(buyer.hand.take(at).id);
    }
    if (!buyer.hand.full()) buyer.hand.push_back({card_in(table, slot)});
    for (HandCard& card : buyer.hand) card.guise = table.printed(card.id);
    table.raise = 0;
    table.terms.clear();
    table.lasting_terms = 0;
    review_terms(table);
    return table;
}

/// How much of the next stack the hand holds.
int stack_in_hand(const Table& table) {
    const int wanted = table.mover().next_stack();
    if (cheapest_stack(table, {})) return wanted;
    SetTotals totals;
    for (const HandCard& card : table.mover().hand) {
        if (!table.is_junk(card.id)) totals.add(table.card(card.id).set, table.card(card.id).value);
    }
    return totals.best_up_to(wanted - 1);
}

}  // namespace

std::optional<Move> propose_stack(const Table& table, const Picks& including) {
    return check_moment(table, Verb::build) ? std::nullopt : cheapest_stack(table, including);
}

std::optional<Move> propose_payment(const Table& table, Slot slot) {
    if (check_moment(table, Verb::buy) || !is_for_sale(table, slot)) return std::nullopt;
    // An ordinary hand has fewer payments, and a larger one has cards to spare.
    constexpr std::size_t most_weighed = 40;
    std::optional<Move> best;
    int most_spared = -1;
    for (const Move& purchase : cheapest_purchases(table, slot, most_weighed)) {
        const int spared = stack_in_hand(after_paying(table, purchase.cards, slot));
        if (spared <= most_spared) continue;
        best = purchase;
        most_spared = spared;
        if (spared == table.mover().next_stack()) break;
    }
    return best;
}

}  // namespace gamenight::kilta
