// The head and the foot of the column that the climbers are in.
#pragma once

#include "games/wilds/composer/table_view.hpp"
#include "games/wilds/screens/common.hpp"

namespace gamenight::wilds::screens {

/// The giant's name, the crystals left and the round.
void draw_giant_heading(Canvas& canvas, Rect header, const TableView& table);

/// The names go under the icons, where they fit.
void draw_corner_buttons(Canvas& canvas, const Rect& rect, std::vector<Button> buttons);

}  // namespace gamenight::wilds::screens
