#pragma once

#include "shell/common.hpp"

namespace gamenight::shell {

/// Not gold, which the tables keep for what can be clicked.
inline constexpr Colour spotlight_blue = rgb(0x8fe9ff);

/// Dims `area` around the things, and frames them. Things that touch share a frame. A new `id` fades the frames in.
void draw_spotlight(Canvas& canvas, const std::string& id, const Rect& area, const std::vector<Rect>& things,
                    float dimness);

/// A box of this size at an edge of `area` or in its middle, wherever it hides the least of `things`.
Rect clearest_place(const Rect& area, Point size, const std::vector<Rect>& things);

}  // namespace gamenight::shell
