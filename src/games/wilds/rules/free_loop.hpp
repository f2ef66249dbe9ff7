#pragma once

#include <span>

#include "games/wilds/rules/content.hpp"

namespace gamenight::wilds {

/// One card of this deck, or two, that can be played for ever within a turn: together they draw as many cards as they
/// use, give back the grip that this takes, and leave no harm. Empty if there are none. Conditions count as met.
std::vector<SkillId> free_loop_in(const Content& content, std::span<const SkillId> deck);

}  // namespace gamenight::wilds
