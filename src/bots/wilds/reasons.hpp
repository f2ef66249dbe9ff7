#pragma once

#include "bots/advice.hpp"
#include "wilds/move.hpp"
#include "wilds/state.hpp"

namespace gamenight::wilds::ai {

/// Why a legal move is made. `goal` is the table as the plan that it is part of leaves it, before the threat.
bots::Reason reason_for(const Table& table, const Move& move, const Table& goal);

}  // namespace gamenight::wilds::ai
