// A climb in brief.
#pragma once

#include "games/wilds/screens/common.hpp"
#include "shell/table/chart.hpp"

namespace gamenight::wilds::screens {

/// The giant, with its crystals and climbers.
void draw_small_board(Canvas& canvas, const Rect& rect, const play::Session& game);

/// The crystal points left, and each climber's damage and blight.
std::vector<Plot> climb_plots(const play::Session& game);

}  // namespace gamenight::wilds::screens
