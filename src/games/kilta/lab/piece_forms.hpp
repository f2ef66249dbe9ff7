// The forms for a set's counters and dice.
#pragma once

#include "games/kilta/screens/common.hpp"
#include "shell/editor/form.hpp"

namespace gamenight::kilta::screens {

void draw_counter_forms(Canvas& canvas, Form& form, Rect area, const JsonCursor& set);
void draw_dice_forms(Canvas& canvas, Form& form, Rect area, const JsonCursor& set);

}  // namespace gamenight::kilta::screens
