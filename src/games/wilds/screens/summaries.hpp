// A climb in brief.
#pragma once

#include "games/wilds/screens/common.hpp"
#include "shell/game_screens.hpp"
#include "shell/table/chart.hpp"

namespace gamenight::wilds::screens {

/// The giant, with its crystals and climbers.
void draw_small_board(Canvas& canvas, const Rect& rect, const play::Session& game);

/// The crystal points left, and each climber's damage and blight.
std::vector<Plot> climb_plots(const play::Session& game);

std::vector<text::LogLine> climb_tale(const play::Session& game, const Words& words);

/// The giants of these won climbs, in the order of the book.
Trophies freed_giants(const storage::GameRecords& wins, const Content& content, const Words& words);

}  // namespace gamenight::wilds::screens
