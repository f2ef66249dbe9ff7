#pragma once

#include <vector>

#include "games/wilds/rules/content.hpp"

namespace gamenight::wilds {

/// Whether a threat or a trigger of the giant has this effect.
bool ever_does(const Giant& giant, Effect effect);

/// The places in `giant.crystals` of those that no climbing, jumping, gliding, falling or riding from the ground leads
/// to, with any number of points. Skills and pushes are left out.
std::vector<std::size_t> crystals_out_of_reach(const Content& content, const Giant& giant);

}  // namespace gamenight::wilds
