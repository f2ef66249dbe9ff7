#pragma once

#include "screens/lessons/lesson_list.hpp"

namespace gamenight::screens {

/// Every step of a lesson and the game's other lessons, to jump to.
struct ChapterList {
    const session::LessonCover& cover;
    const std::vector<Localised>& chapters;
    const std::vector<session::LessonStep>& steps;
    std::size_t step;
    const LessonList& listed;
    std::function<void(std::size_t step)> go_to;
    Action close;
};

void draw_chapter_list(Canvas& canvas, App& app, const ChapterList& list);

}  // namespace gamenight::screens
