// What makes a stack.
#pragma once

#include <algorithm>

#include "games/kilta/rules/copying.hpp"

namespace gamenight::kilta {

/// Whether these cards make the active player's next stack. `picks` says where each comes from.
Verdict check_stack(const Table& table, const Picks& picks, const Guises& cards);

/// The range that some cards can total in a stack.
struct StackTotal {
    int least = 0;
    int most = 0;
    std::size_t cards = 0;

    StackTotal with(const Table& table, const Guise& card) const {
        const int stretch = table.traits(card).stretch;
        return {least + std::max(0, table.worth(card) - stretch), most + table.worth(card) + stretch, cards + 1};
    }

    bool can_be(int total) const { return least <= total && total <= most; }
};

/// Whether the cards named so far could let one more from the discard pile join them.
bool may_recall(const Table& table, const Move& build);

}  // namespace gamenight::kilta
