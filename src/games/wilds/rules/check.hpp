#pragma once

#include "games/wilds/rules/move.hpp"
#include "games/wilds/rules/refusal.hpp"
#include "games/wilds/rules/state.hpp"

namespace gamenight::wilds {

/// Why `apply` would refuse the move. It works on a view as well.
Verdict check(const Table& table, const Move& move);

/// Why this seat cannot make any move of this kind now.
Verdict check_moment(const Table& table, Seat seat, Verb verb);

/// The rest of `check`, for a seat and a verb that `check_moment` has accepted.
Verdict check_particulars(const Table& table, const Move& move);

/// How many cards a legal refill draws.
int cards_drawn(const Table& table, const Move& refill);

/// Why there is nothing to strike on this space, if there is not.
Verdict check_crystal(const Table& table, Space space);

}  // namespace gamenight::wilds
