#pragma once

#include "screens/game_screen.hpp"

namespace gamenight::screens {

/// The giant with nothing in front of it, and how its story ends.
void draw_climb_ending(Canvas& canvas, const EndingPlaces& places, const wilds::View& view, const text::Names& names,
                       const Words& words);

}  // namespace gamenight::screens
