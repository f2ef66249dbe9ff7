#pragma once

#include "screens/app.hpp"
#include "session/lesson.hpp"

namespace gamenight::screens {

/// Gives a lesson on its game's real table, from this step on.
std::unique_ptr<Screen> make_lesson_screen(App& app, session::AnyLesson lesson, std::size_t step);

}  // namespace gamenight::screens
