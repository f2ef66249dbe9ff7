// Text of any length, such as a name that a player or a pack has chosen.
#pragma once

#include "shell/common.hpp"

namespace gamenight::shell {

inline constexpr float smallest_legible = 16;

/// Whether the words could be shrunk to fit, and still be read.
bool can_fit(Canvas& canvas, const Rect& rect, std::string_view words, TextStyle style);

/// One line that shrinks as far as it must. On a television it is cut short instead.
void draw_name(Canvas& canvas, const Rect& rect, std::string_view name, TextStyle style);

/// As much of the text as fits, with an ellipsis for the rest.
void draw_elided(Canvas& canvas, const Rect& rect, std::string text, const TextStyle& style);

}  // namespace gamenight::shell
