// The column at the right.
#pragma once

#include "games/kilta/screens/common.hpp"

namespace gamenight::kilta::screens {

/// In two rows.
void draw_rail_buttons(Canvas& canvas, const Rect& rect, std::span<const Button> buttons);

/// A summary of a turn, for when no card is pointed at.
void draw_player_aid(Canvas& canvas, const Rect& rect, const std::optional<Button>& button, const Words& words);

}  // namespace gamenight::kilta::screens
