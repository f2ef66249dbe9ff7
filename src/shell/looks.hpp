// A player's portrait and colour, which are the same on every table, chart and page.
#pragma once

#include "play/seats.hpp"
#include "shell/common.hpp"

namespace gamenight::shell {

Colour colour_of(play::Look look);

/// The name of a picture.
std::string avatar_of(play::Look look);
/// The same by seat. Bots have one of their own.
std::vector<std::string> avatars_of(const play::SeatConfigs& seats);

/// A round picture in a ring of the player's colour.
void draw_avatar(Canvas& canvas, const Rect& rect, std::string picture, play::Look look);

}  // namespace gamenight::shell
