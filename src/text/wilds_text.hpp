// Wilds in a player's words. Rules text is made from the steps, so it cannot drift from what a card does.
#pragma once

#include <span>

#include "text/log_line.hpp"
#include "text/words.hpp"
#include "wilds/event.hpp"
#include "wilds/refusal.hpp"

namespace gamenight::text {

std::string explain(const wilds::Content& content, const wilds::Refusal& refusal, const Words& words);

/// `cover` names what spreads or rises, for a step that speaks of it.
std::string describe(const wilds::Step& step, const Words& words, const std::string& cover = {});

/// A line of one of this giant's threats or triggers.
std::string describe(const wilds::Step& line, const wilds::Content& content, const wilds::Giant& giant,
                     const Words& words);
std::string describe(const wilds::Steps& steps, const Words& words);
std::string describe(const wilds::Ability& ability, const Words& words);
std::string describe(const wilds::Injury& injury, const Words& words);
std::string describe(const wilds::Terrain& terrain, const Words& words);

/// Where a side that has a mark lays it.
std::string describe_marks(const wilds::ThreatSide& side, const Words& words);

/// What a card's icon does when the card is in the slot.
std::string describe(wilds::Protection protects, const Words& words);

/// All that is special about a giant, a rule at a time.
std::vector<std::string> describe_rules(const wilds::Content& content, const wilds::Giant& giant, const Words& words);

/// A step without its subject, as in "2 damage".
std::string summarise(const wilds::Step& step, const Words& words);

std::string difficulty_name(wilds::Difficulty difficulty, const Words& words);

/// A space as the board labels it.
std::string label(wilds::Space space);

std::vector<LogLine> narrate(const wilds::Table& table, std::span<const wilds::Event> events, const Names& names,
                             const Words& words);

}  // namespace gamenight::text
