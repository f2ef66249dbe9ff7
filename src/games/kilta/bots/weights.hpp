#pragma once

#include "games/kilta/bots/features.hpp"

namespace gamenight::kilta::ai {

/// The turns that each feature adds to a player's way to the win, for each next stack.
using Weights = std::array<Features, stacks_to_win>;

/// From self-play, by tools/fit_kilta_weights.cpp.
const Weights& fitted_weights();

}  // namespace gamenight::kilta::ai
