#pragma once

#include "play/lesson.hpp"
#include "shell/app.hpp"

namespace gamenight::shell {

/// Gives a lesson on its game's real table, from this step on.
std::unique_ptr<Screen> make_lesson_screen(App& app, play::Lesson lesson, std::size_t step);

}  // namespace gamenight::shell
