#include "games/kilta/bots/progress.hpp"

namespace gamenight::kilta::ai {

HandMask hand_cards_in(const Picks& picks) {
    HandMask mask = 0;
    for (const Pick& pick : picks) mask |= pick.zone == Zone::hand ? 1U << pick.at : 0U;
    return mask;
}

Progress::Progress(const Table& table, HandMask gone) : table_(table) {
    const Hand& hand = table.mover().hand;
    for (std::size_t at = 0; at < hand.size(); ++at) {
        const CardId id = hand[at].id;
        if ((gone >> at & 1U) == 0 && !table.is_junk(id)) totals_.add(table.card(id).set, table.card(id).value);
    }
}

}  // namespace gamenight::kilta::ai
