#pragma once

#include <span>

#include "games/kilta/rules/event.hpp"
#include "games/kilta/rules/state.hpp"
#include "text/log_line.hpp"
#include "text/words.hpp"

namespace gamenight::kilta {

/// What is worth remembering of a whole game: the race, the thefts and tricks, and the dearest purchase.
std::vector<text::LogLine> tell_tale(const Table& opening, std::span<const Event> events, const text::Names& names,
                                     const text::Words& words);

}  // namespace gamenight::kilta
