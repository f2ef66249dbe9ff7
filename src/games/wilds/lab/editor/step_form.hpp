#pragma once

#include "games/wilds/formats/steps.hpp"
#include "games/wilds/screens/common.hpp"
#include "shell/editor/form.hpp"

namespace gamenight::wilds::screens {

/// A list of steps, and the fields of the one that is chosen. It names no step: `fields_of` says what to ask.
void draw_steps(Canvas& canvas, Form& form, Rect area, const JsonCursor& list, StepOwner owner);

}  // namespace gamenight::wilds::screens
