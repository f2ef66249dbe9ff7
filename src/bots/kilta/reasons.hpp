#pragma once

#include "bots/advice.hpp"
#include "kilta/state.hpp"

namespace gamenight::kilta::ai {

/// What a legal move does for its player, as far as that player can see.
bots::Reason reason_for(const Table& table, const Move& move);

}  // namespace gamenight::kilta::ai
