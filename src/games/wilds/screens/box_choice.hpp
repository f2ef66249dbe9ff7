#pragma once

#include "games/wilds/screens/common.hpp"

namespace gamenight::wilds::screens {

/// A button for the usual box and for each of the players' own. `chosen` is the id of one.
void draw_box_choice(Canvas& canvas, Rect rect, const play::ContentLibrary& library, std::string& chosen,
                     std::size_t& page, const Words& words);

}  // namespace gamenight::wilds::screens
