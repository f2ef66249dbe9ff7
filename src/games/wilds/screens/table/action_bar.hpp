#pragma once

#include "games/wilds/screens/common.hpp"

namespace gamenight::wilds::screens {

/// The bar under the board, which always holds the decision that the turn is waiting for.
void draw_action_bar(Canvas& canvas, const Rect& rect, std::vector<Button> buttons, bool takes_focus);

}  // namespace gamenight::wilds::screens
