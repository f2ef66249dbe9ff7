// The steps that change the giant rather than a climber.
#pragma once

#include "games/wilds/rules/effects.hpp"

namespace gamenight::wilds {

/// The broken twins that grow back if the activation ends with the board as it is.
std::vector<Space> twins_lost_with_this_turn(const Table& table);

/// `origin` is where a climber has set off the trigger. Whoever is left with no hold falls.
void change_board(Effects& effects, const Step& step, std::optional<Space> origin);

}  // namespace gamenight::wilds
