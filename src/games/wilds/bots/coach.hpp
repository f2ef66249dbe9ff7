#pragma once

#include <span>

#include "games/wilds/rules/move.hpp"
#include "games/wilds/rules/view.hpp"
#include "sim/advice.hpp"

namespace gamenight::wilds {

/// How the hard bot would play the rest of the turn, what that gains and accepts, and why not another way.
sim::Counsel counsel_for(const View& view, SeatSet bots, const text::Names& names, const text::Words& words);

/// Of a whole turn, from its start. None unless it does clearly worse than the hard bot's on every deal that is tried,
/// or if it depended on what came to light on the way.
std::optional<sim::Slip> slip_in(const View& view, std::span<const std::string> made, SeatSet bots,
                                 const text::Names& names, const text::Words& words);

}  // namespace gamenight::wilds
