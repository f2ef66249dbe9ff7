// What lies along the board's edges: the giant's rules, and who is to do what.
#pragma once

#include "games/wilds/composer/prompt.hpp"
#include "games/wilds/screens/common.hpp"

namespace gamenight::wilds::screens {

/// Cuts its strip off the bottom of `area`, if the giant has a rule of its own.
void draw_giant_rules(Canvas& canvas, Rect& area, const TableView& table, Callback open_sheet);

void draw_banner(Canvas& canvas, Rect rect, const TableView& table, const TurnPrompt& prompt);

}  // namespace gamenight::wilds::screens
