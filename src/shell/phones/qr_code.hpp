#pragma once

#include "shell/common.hpp"

namespace gamenight::shell {

/// With its white margin, in the largest square that fits.
void draw_qr_code(Canvas& canvas, const Rect& rect, const std::string& text);

}  // namespace gamenight::shell
