// The benchmarks of the window. docs/toolkit.md gives their method.
#pragma once

#include "cli/command.hpp"
#include "cli/figure.hpp"

namespace gamenight::cli {

/// `effort` multiplies the launches, frames, idle time and play that are measured.
std::vector<Figure> bench_window(const Context& context, double effort);

/// What the benchmark launches. It prints a line once the menu is drawn, and another once it has all its pictures.
Exit draw_menu_once(const Context& context);

}  // namespace gamenight::cli
