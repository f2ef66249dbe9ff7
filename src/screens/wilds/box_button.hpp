#pragma once

#include "screens/common.hpp"

namespace gamenight::screens {

/// Names the box of Wilds with the id `chosen`, and goes round from the usual one through the players' own.
Button box_button(const session::ContentLibrary& library, std::string& chosen, const Words& words);

}  // namespace gamenight::screens
