#pragma once

#include "shell/lessons/lesson_list.hpp"

namespace gamenight::shell {

/// Every step of a lesson and the game's other lessons, to jump to.
struct ChapterList {
    const play::LessonCover& cover;
    const std::vector<Localised>& chapters;
    const std::vector<play::LessonStep>& steps;
    std::size_t step;
    const LessonList& listed;
    std::function<void(std::size_t step)> go_to;
    Callback close;
};

void draw_chapter_list(Canvas& canvas, App& app, const ChapterList& list);

}  // namespace gamenight::shell
