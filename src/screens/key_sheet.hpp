#pragma once

#include "screens/common.hpp"

namespace gamenight::screens {

/// The keys that work everywhere and in both games, and then the screen's `own`.
void draw_key_sheet(Canvas& canvas, const std::vector<KeyGroup>& own, const Words& words, const Action& close);

}  // namespace gamenight::screens
