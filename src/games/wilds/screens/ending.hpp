#pragma once

#include "games/wilds/screens/common.hpp"
#include "shell/table/table_screen.hpp"

namespace gamenight::wilds::screens {

/// The giant with nothing in front of it, and how its story ends.
void draw_climb_ending(Canvas& canvas, const EndingPlaces& places, const View& view, const text::Names& names,
                       const Words& words);

}  // namespace gamenight::wilds::screens
