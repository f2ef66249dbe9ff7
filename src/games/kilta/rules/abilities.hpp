// The abilities that work from where their cards lie: lasting changes, free uses and triggers.
#pragma once

#include <span>

#include "games/kilta/rules/dealer.hpp"
#include "games/kilta/rules/scope.hpp"

namespace gamenight::kilta {

/// Works out the lasting changes and the money anew. A view's are those of the cards that it shows.
void review_lively_terms(Table& table);
inline void review_terms(Table& table) {
    if (table.is_lively()) review_lively_terms(table);
}

/// Gives the seat an action with nothing under way and nothing set off, for looking ahead.
void skip_to_turn_of(Table& table, Seat seat);

/// Shows the hand cards that are changing one of these quantities for other cards than themselves.
void show_working_passives(Dealer& dealer, std::initializer_list<Quantity> quantities);

/// Whether the steps begin with no cost, or with one that can be met. `spared` is a hand card that cannot pay it.
bool can_start(const Table& table, const Run& run, std::optional<std::size_t> spared = {});

/// The free use of a hand card that counts as `face`, which must have one.
Run use_in_hand(const Table& table, CardId face, std::size_t at);
/// Whether its condition holds and its cost can be met.
bool may_use(const Table& table, const Run& use);

/// A free use outside the hand, or a waiting card that goes on for a price.
struct StandingUse {
    Run run;
    Post post{};
    std::optional<std::size_t> waiting{};  // the card that goes on
};
using StandingUses = FixedVector<StandingUse, 12>;

/// Those that the active player can make now.
StandingUses standing_uses(const Table& table);

/// Sets off whatever waits for this to happen to the active player.
void announce_lively(Dealer& dealer, Occasion occasion, std::span<const NamedCard> cards);
inline void announce(Dealer& dealer, Occasion occasion, std::span<const NamedCard> cards = {}) {
    if (dealer.state().is_lively()) announce_lively(dealer, occasion, cards);
}
/// Sets off the abilities of one card, which counted as `face`, for what has happened to it.
void announce_to(Dealer& dealer, Occasion occasion, CardId face, const NamedCard& card,
                 std::span<const NamedCard> cards);

/// The different triggers and waiting cards of one player that are due, among which they choose the next.
using DueRuns = FixedVector<const Run*, max_waiting + decltype(Table::due)::capacity()>;
DueRuns due_runs_of(const Table& table, Seat owner);

}  // namespace gamenight::kilta
