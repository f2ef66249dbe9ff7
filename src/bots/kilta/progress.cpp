#include "bots/kilta/progress.hpp"

#include <algorithm>

namespace gamenight::kilta::ai {

HandMask hand_cards_in(const Picks& picks) {
    HandMask mask = 0;
    for (const Pick& pick : picks) mask |= pick.zone == Zone::hand ? 1U << pick.at : 0U;
    return mask;
}

int progress(const Table& table, HandMask gone, CardId gained) {
    const Hand& hand = table.mover().hand;
    FixedVector<CardId, max_hand + 1> animals;
    for (std::size_t at = 0; at < hand.size(); ++at) {
        if ((gone >> at & 1U) == 0 && !table.is_junk(hand[at].id)) animals.push_back(hand[at].id);
    }
    if (gained != no_card && !table.is_junk(gained)) animals.push_back(gained);

    int best = 0;
    for (const CardId* first = animals.begin(); first != animals.end(); ++first) {
        Totals totals;
        for (const CardId* id = first; id != animals.end(); ++id) {
            if (table.card(*id).set == table.card(*first).set) totals.add(table.card(*id).value);
        }
        best = std::max(best, totals.best_up_to(table.mover().next_stack()));
    }
    return best;
}

}  // namespace gamenight::kilta::ai
