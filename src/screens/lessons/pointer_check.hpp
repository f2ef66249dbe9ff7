#pragma once

#include "formats/field.hpp"
#include "session/lesson.hpp"

namespace gamenight::screens {

/// Lays out each step with no window, and notes whatever it points at that is not on the table.
void check_pointers(const session::AnyLesson& lesson, const session::ContentLibrary& library, formats::Faults& faults);

}  // namespace gamenight::screens
