#pragma once

#include "games/wilds/composer/recap.hpp"
#include "games/wilds/screens/common.hpp"

namespace gamenight::wilds::screens {

/// The bar under the board, which always holds the decision that the turn is waiting for.
void draw_action_bar(Canvas& canvas, const Rect& rect, std::vector<Button> buttons, bool takes_focus);

/// Beside the bar, with the whole of that turn in its tip.
void draw_recap(Canvas& canvas, const Rect& rect, const TableView& table, const Events& turn);

}  // namespace gamenight::wilds::screens
