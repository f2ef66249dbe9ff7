#pragma once

#include "games/wilds/formats/steps.hpp"
#include "games/wilds/screens/common.hpp"
#include "shell/editor/form.hpp"

namespace gamenight::wilds::screens {

/// A list of steps, and the fields of the one that is chosen. It names no step: `fields_of` says what to ask.
void draw_steps(Canvas& canvas, Form& form, Rect area, const JsonCursor& list, StepOwner owner);

/// The triggers of a giant or a mutation, the steps of the `chosen` one, and beside them what it all says.
void draw_triggers(Canvas& canvas, Form& form, Rect area, std::optional<Trigger>& opened,
                   const std::string& rules_text);

}  // namespace gamenight::wilds::screens
