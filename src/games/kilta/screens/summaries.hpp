// A game of Kilta in brief.
#pragma once

#include "games/kilta/screens/common.hpp"
#include "shell/table/chart.hpp"

namespace gamenight::kilta::screens {

/// The market, and how far each stall has come. It shows no hand, not even an open one.
void draw_small_table(Canvas& canvas, const Rect& rect, const play::Session& game);

/// The stacks in each stall.
std::vector<Plot> stall_plots(const play::Session& game);

}  // namespace gamenight::kilta::screens
