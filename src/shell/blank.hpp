#pragma once

#include "shell/common.hpp"

namespace gamenight::shell {

/// Blacks the window out, as a clicker's blanking key asks. A click or any key of a clicker calls `show_again`.
void draw_blank(Canvas& canvas, const Callback& show_again);

/// A clicker's are B and the full stop. They go last, so that no control has them.
void add_blanking_keys(Canvas& canvas, const Callback& blank);

}  // namespace gamenight::shell
