// The changes in force for the active player, and what they make of values, prices and permissions.
#pragma once

#include "games/kilta/rules/state.hpp"

namespace gamenight::kilta {

/// The least and the most that a card may count as.
struct Worth {
    int least = 0;
    int most = 0;
};

Worth changed_worth_in(const Table& table, const Guise& card, Purpose purpose);
Traits changed_powers(const Table& table, CardId face);
/// `base` after the changes to a price, the stack's total, the hand size or the refill.
int changed(const Table& table, Quantity quantity, int base, CardId about = no_card);

inline Worth worth_in(const Table& table, const Guise& card, Purpose purpose) {
    if (!table.terms.empty()) return changed_worth_in(table, card, purpose);
    const int worth = card.value + table.raise;
    const int stretch = purpose == Purpose::building ? table.traits(card).stretch : 0;
    return {std::max(0, worth - stretch), worth + stretch};
}

/// A card's traits, with the permissions that have been granted to it.
inline Traits powers_of(const Table& table, CardId face) {
    return table.terms.empty() ? table.card(face).traits : changed_powers(table, face);
}

/// How many discards may join the next stack, whatever else is in it.
inline int free_recalls(const Table& table) {
    return table.terms.empty() ? 0 : changed(table, Quantity::recall, 0);
}

/// What the active player's next stack must total.
inline int stack_total(const Table& table) {
    const int number = table.mover().next_stack();
    return table.terms.empty() ? number : std::max(1, changed(table, Quantity::stack_total, number));
}

bool has_ban(const Table& table, Quantity ban, CardId about);
/// Whether the active player may not do this, or with a card not to that one.
inline bool is_banned(const Table& table, Quantity ban, CardId about = no_card) {
    return !table.terms.empty() && has_ban(table, ban, about);
}
/// Whether the active player's cards must leave this player alone.
inline bool is_shielded(const Table& table, Seat seat) {
    return seat != table.active && std::ranges::any_of(table.terms, [&](const Term& term) {
               return term.quantity == Quantity::no_harm && static_cast<Seat>(term.n) == seat;
           });
}

/// For the rest of this turn. Returns false if there is no room for it.
bool add_term(Table& table, const Term& term);
/// Changes one card's value for as long as it stays in the hand this turn.
void change_value(const Table& table, Guise& card, Operation operation, int n);

}  // namespace gamenight::kilta
