#include "games/kilta/bots/progress.hpp"
#include "games/kilta/rules/copying.hpp"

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

Progress Progress::as_used(const Table& table, HandMask gone) {
    Progress progress(table, ~HandMask{0});
    for (std::size_t at = 0; at < table.mover().hand.size(); ++at) {
        const Copies ways = ways_to_use(table, use_of_hand_card(table, at));
        if ((gone >> at & 1U) == 0 && ways.size() == 1 && !table.is_junk(ways[0].guise.face))
            progress.totals_.add(table.card(ways[0].guise.face).set, table.worth(ways[0].guise));
    }
    return progress;
}

}  // namespace gamenight::kilta::ai
