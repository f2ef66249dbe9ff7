#pragma once

#include "games/kilta/rules/move.hpp"
#include "games/kilta/rules/refusal.hpp"
#include "games/kilta/rules/state.hpp"

namespace gamenight::kilta {

/// Why `apply` would refuse the move. It needs to see only what the move's own seat sees.
Verdict check(const Table& table, const Move& move);

/// Why this kind of move does not answer what the game is asking.
Verdict check_moment(const Table& table, Verb verb);

/// The printed card that a pick names, or no_card if there is none there.
CardId card_at(const Table& table, const Move& move, const Pick& pick);

}  // namespace gamenight::kilta
