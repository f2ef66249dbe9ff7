// Kilta's refusals and events in a player's words.
#pragma once

#include <span>

#include "kilta/content.hpp"
#include "kilta/event.hpp"
#include "kilta/recap.hpp"
#include "kilta/refusal.hpp"
#include "text/log_line.hpp"
#include "text/words.hpp"

namespace gamenight::text {

std::string explain(const kilta::Content& content, const kilta::Refusal& refusal, const Words& words);

/// The events must already be as their reader saw them.
std::vector<LogLine> narrate(const kilta::Content& content, std::span<const kilta::Event> events, const Names& names,
                             const Words& words);

/// Addressed to the player that it was done to.
std::string tell(const kilta::Content& content, const kilta::Meddling& meddling, const Names& names,
                 const Words& words);

}  // namespace gamenight::text
