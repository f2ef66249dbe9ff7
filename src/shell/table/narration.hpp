// The latest move in large words, for those who watch.
#pragma once

#include "shell/common.hpp"
#include "text/log_line.hpp"

namespace gamenight::shell {

/// Draws the panel of a director's strip, and returns the room on it.
Rect draw_strip(Canvas& canvas, const Rect& strip);

/// The first of a move's lines in the log, and under it the `reason`, or else as many of the others as fit.
void draw_narration(Canvas& canvas, Rect area, const std::vector<text::LogLine>& lines, const std::string& reason = "");

}  // namespace gamenight::shell
