#pragma once

#include "games/wilds/composer/outlook.hpp"
#include "games/wilds/screens/common.hpp"

namespace gamenight::wilds::screens {

void draw_loss_sign(Canvas& canvas, const Rect& rect, const Loss& loss);

}  // namespace gamenight::wilds::screens
