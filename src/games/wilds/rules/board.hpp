// The steps that change the giant rather than a climber.
#pragma once

#include "games/wilds/rules/effects.hpp"

namespace gamenight::wilds {

/// `origin` is where a crystal has just broken, for the steps that need it. Whoever is left with no hold falls.
void change_board(Effects& effects, const Step& step, std::optional<Space> origin);

}  // namespace gamenight::wilds
