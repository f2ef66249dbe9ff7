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
    Callback entered{};
    std::string tab_to{};
};

/// The place in the text of the stop nearest to a point, in the nearest row. There must be a stop.
std::size_t nearest_stop(const std::vector<CaretStop>& stops, Point to);

/// A field that is high enough has several rows. Long text shrinks, and then scrolls with the caret.
void text_field(Canvas& canvas, const Rect& rect, TextField field);

}  // namespace gamenight::ui
