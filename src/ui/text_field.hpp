#pragma once

#include "ui/canvas.hpp"

namespace gamenight::ui {

struct TextField {
    std::string id;
    std::string& text;  // which must last until the next build
    std::string placeholder{};
    std::ptrdiff_t most_letters = 20;
    Callback typed{};         // after each change
    float room_at_right = 0;  // for a button that lies on the field
};

/// A field that is high enough has several rows. Long text shrinks, and then scrolls with the caret.
void text_field(Canvas& canvas, const Rect& rect, TextField field);

}  // namespace gamenight::ui
