#pragma once

#include "play/lesson.hpp"
#include "shell/app.hpp"

// The built-in lessons, and how far the user has come in them.
namespace gamenight::shell {

struct ListedLesson {
    std::filesystem::path file;
    play::LessonCover cover;
};

using LessonList = std::vector<ListedLesson>;

/// One game's lessons, in order. The user is told of a file that has to be left out.
LessonList lessons_of(App& app, const play::GameModule& game);

/// Shows the lesson at this step, with the list of lessons behind it.
void show_lesson(App& app, play::Lesson lesson, std::size_t step = 0);

/// Likewise, or says what is wrong with the file.
void open_listed_lesson(App& app, const std::filesystem::path& file);

bool is_finished(const App& app, const play::LessonCover& lesson);
void mark_finished(App& app, const play::LessonCover& lesson);

}  // namespace gamenight::shell
