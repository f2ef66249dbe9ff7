#include "bots/kilta/progress.hpp"

#include "kilta/set_totals.hpp"

namespace gamenight::kilta::ai {

HandMask hand_cards_in(const Picks& picks) {
    HandMask mask = 0;
    for (const Pick& pick : picks) mask |= pick.zone == Zone::hand ? 1U << pick.at : 0U;
    return mask;
}

int progress(const Table& table, HandMask gone, CardId gained) {
    SetTotals totals;
    const auto add = [&](CardId id) {
        if (!table.is_junk(id)) totals.add(table.card(id).set, table.card(id).value);
    };
    const Hand& hand = table.mover().hand;
    for (std::size_t at = 0; at < hand.size(); ++at) {
        if ((gone >> at & 1U) == 0) add(hand[at].id);
    }
    if (gained != no_card) add(gained);
    return totals.best_up_to(table.mover().next_stack());
}

}  // namespace gamenight::kilta::ai
