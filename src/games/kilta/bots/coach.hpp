#pragma once

#include "games/kilta/rules/move.hpp"
#include "games/kilta/rules/view.hpp"
#include "sim/advice.hpp"

namespace gamenight::kilta {

/// What the hard bot would do with the rest of the turn, as far as that can be foreseen, and why.
sim::Counsel counsel_for(const View& view, const text::Names& names, const text::Words& words);

/// Plays the move and the hard bot's out on the same deals of the hidden cards. None unless the move does clearly
/// worse.
std::optional<sim::Slip> slip_in(const View& view, const Move& made, const text::Names& names,
                                 const text::Words& words);

}  // namespace gamenight::kilta
