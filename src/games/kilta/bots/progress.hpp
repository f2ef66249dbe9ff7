// A hand's progress is the largest total of printed values, at most the next stack's number, that one set makes.
#pragma once

#include "games/kilta/rules/set_totals.hpp"
#include "games/kilta/rules/state.hpp"

namespace gamenight::kilta::ai {

/// Some of the active player's hand cards, a bit for each.
using HandMask = std::uint32_t;

HandMask hand_cards_in(const Picks& picks);

/// The progress of the active player's hand, without the cards that are `gone`.
class Progress {
public:
    Progress(const Table& table, HandMask gone);

    /// By what the cards would count as, in place of their printed values. One with a choice of copies is left out.
    static Progress as_used(const Table& table, HandMask gone);

    int now() const { return totals_.best_up_to(table_.mover().next_stack()); }

    int with(CardId gained) const {
        if (table_.is_junk(gained)) return now();
        return totals_.best_up_to(table_.mover().next_stack(), table_.card(gained).set, table_.card(gained).value);
    }

private:
    const Table& table_;
    SetTotals totals_;
};

}  // namespace gamenight::kilta::ai
