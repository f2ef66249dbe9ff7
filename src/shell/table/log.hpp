#pragma once

#include <vector>

#include "shell/common.hpp"
#include "text/log_line.hpp"

namespace gamenight::shell {

struct Log {
    std::vector<text::LogLine> lines;
    std::vector<std::string> portraits;  // by seat
};

/// Draws the lines before `end`, as many as fit, with the latest at the bottom. Returns the first one drawn.
std::size_t draw_log_lines(Canvas& canvas, Rect area, const Log& log, std::size_t end);

/// The log in a panel of its own. `pages_back` holds where each page turned back to ends; empty follows the game.
void draw_log(Canvas& canvas, const Rect& area, const Log& log, const std::string& subtitle,
              std::vector<std::size_t>& pages_back, const Words& words);

}  // namespace gamenight::shell
