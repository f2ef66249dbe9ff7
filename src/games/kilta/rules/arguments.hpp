// What a technique must be given. Where it can act it must, and an argument with nothing to pick from is left out.
#pragma once

#include "games/kilta/rules/move.hpp"
#include "games/kilta/rules/refusal.hpp"
#include "games/kilta/rules/state.hpp"

namespace gamenight::kilta {

using Candidates = FixedVector<Pick, max_cards>;

/// The opponents that a technique may be aimed at.
FixedVector<Seat, max_seats> opponent_candidates(const Table& table, const Wants& wants);

/// The cards that the technique in `play` may act on or put in order, as they lie.
Candidates card_candidates(const Table& table, const Move& play, const Wants& wants);

FixedVector<Slot, market_slots> slot_candidates(const Table& table, const Wants& wants);

constexpr bool is_pile(Zone zone) {
    return zone == Zone::discard || zone == Zone::bin;
}

Verdict check_arguments(const Table& table, const Move& play, CardId face);

/// Cards that are not being used copy nothing. This checks those from the `first` on.
Verdict check_no_targets(const Table& table, const Move& move, std::size_t first);

}  // namespace gamenight::kilta
