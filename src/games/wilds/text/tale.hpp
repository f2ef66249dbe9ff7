#pragma once

#include "games/wilds/rules/event.hpp"
#include "games/wilds/rules/state.hpp"
#include "text/log_line.hpp"
#include "text/words.hpp"

namespace gamenight::wilds {

/// What is worth remembering of a whole climb: who broke which crystal, who helped whom, and why it was lost. `moves`
/// has the events of each move.
std::vector<text::LogLine> tell_tale(const Table& opening, const Table& ending, const std::vector<Events>& moves,
                                     const text::Names& names, const text::Words& words);

}  // namespace gamenight::wilds
