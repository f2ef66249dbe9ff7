// The benchmarks of the window. docs/performance.md gives their method.
#pragma once

#include "play/command_context.hpp"
#include "shell/game_screens.hpp"

namespace gamenight::shell {

inline constexpr ui::Size measured_window{1920, 1080};

/// `effort` multiplies the launches, frames, idle time and play that are measured. A launch runs this program with
/// `launch_arguments`, which must lead to `draw_menu_once`.
std::vector<sim::Figure> bench_window(const play::CommandContext& context, const AllScreens& games, double effort,
                                      const std::string& launch_arguments);

/// Prints a line once the menu is drawn, and another once it has all its pictures.
void draw_menu_once(const play::CommandContext& context, const AllScreens& games);

}  // namespace gamenight::shell
