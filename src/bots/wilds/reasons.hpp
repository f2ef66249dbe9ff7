#pragma once

#include "bots/advice.hpp"
#include "wilds/move.hpp"
#include "wilds/state.hpp"

namespace gamenight::bots {

/// Why a legal move is made. `goal` is the table as the plan that it is part of leaves it, before the threat.
Reason reason_for(const wilds::Table& table, const wilds::Move& move, const wilds::Table& goal);

}  // namespace gamenight::bots
