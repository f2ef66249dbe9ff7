#pragma once

#include <set>

#include "play/lesson.hpp"
#include "shell/common.hpp"

namespace gamenight::shell {

/// The answers to a lesson's puzzle, and which of them the room has tried.
class Puzzle {
public:
    explicit Puzzle(std::vector<play::LessonAnswer> answers = {}) : answers_(std::move(answers)) {}

    bool is_open() const { return !answers_.empty() && !is_solved_; }
    /// Every answer is then explained.
    void solve() { is_solved_ = true; }
    /// In a band across `area`, where it hides the least of `things`.
    void draw(Canvas& canvas, const Rect& area, const std::vector<Rect>& things, const Words& words);

private:
    void draw_answer(Canvas& canvas, const Rect& rect, std::size_t at, const Words& words);

    std::vector<play::LessonAnswer> answers_;
    std::set<std::size_t> tried_;
    bool is_solved_ = false;
};

}  // namespace gamenight::shell
