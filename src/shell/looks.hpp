// A player's portrait and colour, which are the same on every table, chart and page.
#pragma once

#include "play/seats.hpp"
#include "shell/common.hpp"

namespace gamenight::shell {

Colour colour_of(play::Look look);

/// A round picture in a ring of the player's colour.
void draw_avatar(Canvas& canvas, const Rect& rect, std::string picture, play::Look look);

}  // namespace gamenight::shell
