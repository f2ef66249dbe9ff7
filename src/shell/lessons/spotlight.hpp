#pragma once

#include "shell/common.hpp"

namespace gamenight::shell {

/// Not gold, which the tables keep for what can be clicked.
inline constexpr Colour spotlight_blue = rgb(0x8fe9ff);

/// Dims `area` around the things, and frames them. Things that touch share a frame. A new `id` fades the frames in.
void draw_spotlight(Canvas& canvas, const std::string& id, const Rect& area, const std::vector<Rect>& things,
                    float dimness);

}  // namespace gamenight::shell
