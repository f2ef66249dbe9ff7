#pragma once

#include "shell/common.hpp"

namespace gamenight::shell {

/// Draws one card to be read in full, in a box of `full_card`.
using CardDrawing = std::function<void(Canvas&, const Rect&)>;

inline constexpr Point full_card{350, 540};

/// As large as `area` has room for.
void draw_huge_card(Canvas& canvas, const Rect& area, const CardDrawing& draw);

}  // namespace gamenight::shell
