// What happened in a turn, for those who were not moving.
#pragma once

#include <span>

#include "games/wilds/rules/event.hpp"
#include "text/log_line.hpp"
#include "text/words.hpp"

namespace gamenight::wilds {

/// A line for each thing that a climber or the giant did, with all that came of it. A walk is one line.
/// `moves` has the events of each move.
std::vector<text::LogLine> tell_story(const Table& table, std::span<const Events> moves, const text::Names& names,
                                      const text::Words& words);

}  // namespace gamenight::wilds
