#pragma once

#include "games/wilds/screens/common.hpp"

namespace gamenight::wilds::screens {

/// Names the box of Wilds with the id `chosen`, and goes round from the usual one through the players' own.
Button box_button(const play::ContentLibrary& library, std::string& chosen, const Words& words);

}  // namespace gamenight::wilds::screens
