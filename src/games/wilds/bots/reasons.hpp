#pragma once

#include "games/wilds/rules/move.hpp"
#include "games/wilds/rules/state.hpp"
#include "sim/advice.hpp"

namespace gamenight::wilds::ai {

/// Why a legal move is made. `goal` is the table as the plan that it is part of leaves it, before the threat.
sim::Reason reason_for(const Table& table, const Move& move, const Table& goal);

}  // namespace gamenight::wilds::ai
