#pragma once

#include "shell/common.hpp"

namespace gamenight::shell {

/// Blacks the window out, as a clicker's blanking key asks. A click or any key of a clicker calls `show_again`.
void draw_blank(Canvas& canvas, const Callback& show_again);

}  // namespace gamenight::shell
