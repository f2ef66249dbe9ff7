#pragma once

#include <vector>

#include "shell/common.hpp"

namespace gamenight::shell {

template <class Move>
struct Hint {
    Move move;
    std::string reason;
};

/// Marks the controls that make a hinted move. It is white, since gold already lights every legal one.
void mark_hinted(Canvas& canvas, const std::vector<std::string>& ids);

/// The coach's plan and its reason, on a panel that takes no input.
void draw_hint(Canvas& canvas, const Rect& rect, const std::string& text);

}  // namespace gamenight::shell
