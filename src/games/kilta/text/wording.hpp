// Kilta's refusals and events in a player's words.
#pragma once

#include <span>

#include "games/kilta/rules/content.hpp"
#include "games/kilta/rules/event.hpp"
#include "games/kilta/rules/refusal.hpp"
#include "games/kilta/rules/state.hpp"
#include "text/log_line.hpp"
#include "text/words.hpp"

namespace gamenight::kilta {

std::string explain(const Content& content, const Refusal& refusal, const text::Words& words);

/// The events must already be as their reader saw them.
std::vector<text::LogLine> narrate(const Content& content, std::span<const Event> events, const text::Names& names,
                                   const text::Words& words);

inline std::vector<text::LogLine> narrate(const Table& table, std::span<const Event> events, const text::Names& names,
                                          const text::Words& words) {
    return narrate(*table.content, events, names, words);
}

}  // namespace gamenight::kilta
