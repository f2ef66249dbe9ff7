// Wilds in a player's words. Rules text is made from the steps, so it cannot drift from what a card does.
#pragma once

#include <span>

#include "text/log_line.hpp"
#include "text/words.hpp"
#include "wilds/event.hpp"
#include "wilds/refusal.hpp"

namespace gamenight::text {

std::string explain(const wilds::Content& content, const wilds::Refusal& refusal, const Words& words);

std::string describe(const wilds::Step& step, const Words& words);
std::string describe(const wilds::Steps& steps, const Words& words);
std::string describe(const wilds::Ability& ability, const Words& words);
std::string describe(const wilds::Injury& injury, const Words& words);
std::string describe(const wilds::Terrain& terrain, const Words& words);

/// What a card's icon does when the card is in the slot.
std::string describe(wilds::Protection protects, const Words& words);

/// The giant's special rule and its set-up.
std::string describe_rule(const wilds::Giant& giant, const Words& words);

/// A step without its subject, as in "2 damage".
std::string summarise(const wilds::Step& step, const Words& words);

/// A space as the board labels it.
std::string label(wilds::Space space);

std::vector<LogLine> narrate(const wilds::Table& table, std::span<const wilds::Event> events, const Names& names,
                             const Words& words);

}  // namespace gamenight::text
