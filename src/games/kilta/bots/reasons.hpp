#pragma once

#include "games/kilta/rules/state.hpp"
#include "sim/advice.hpp"

namespace gamenight::kilta::ai {

/// What a legal move does for its player, as far as that player can see.
sim::Reason reason_for(const Table& table, const Move& move);

}  // namespace gamenight::kilta::ai
