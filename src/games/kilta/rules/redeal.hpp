#pragma once

#include <span>

#include "games/kilta/rules/event.hpp"
#include "games/kilta/rules/view.hpp"

namespace gamenight::kilta {

/// As `deal`, for a game that people go on with. Whoever has followed the `seen` events knows what each player owns,
/// so each keeps their cards. Only those who have gained or lost one unseen are dealt from a common pool.
State redeal(const State& state, const Viewer& viewer, std::span<const Event> seen, Random& random);

}  // namespace gamenight::kilta
