#pragma once

#include "screens/app.hpp"
#include "session/lesson.hpp"

// The built-in lessons, and how far the user has come in them.
namespace gamenight::screens {

struct ListedLesson {
    std::filesystem::path file;
    session::LessonCover cover;
};

using LessonList = std::vector<ListedLesson>;

/// One game's lessons, in order. The user is told of a file that has to be left out.
LessonList lessons_of(App& app, formats::GameKind game);

/// Shows the lesson at this step, with the list of lessons behind it.
void show_lesson(App& app, session::AnyLesson lesson, std::size_t step = 0);

/// Likewise, or says what is wrong with the file.
void open_listed_lesson(App& app, const std::filesystem::path& file);

bool is_finished(const App& app, const session::LessonCover& lesson);
void mark_finished(App& app, const session::LessonCover& lesson);

Button presenter_button(App& app);

}  // namespace gamenight::screens
