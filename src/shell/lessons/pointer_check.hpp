#pragma once

#include "json/field.hpp"
#include "play/lesson.hpp"
#include "shell/game_screens.hpp"

namespace gamenight::shell {

/// Lays out each step with no window, and notes whatever it points at that is not on the table.
void check_pointers(const play::Lesson& lesson, const play::ContentLibrary& library, const AllScreens& games,
                    Faults& faults);

}  // namespace gamenight::shell
