// The latest move or turn in large words, for those who watch.
#pragma once

#include "shell/common.hpp"
#include "text/log_line.hpp"

namespace gamenight::shell {

/// Draws the panel of a director's strip, and returns the room on it.
Rect draw_strip(Canvas& canvas, const Rect& strip);

/// What happened, and under it the `aside` if there is room for both.
void draw_narration(Canvas& canvas, Rect area, const std::vector<text::LogLine>& lines, const std::string& aside = "");

}  // namespace gamenight::shell
