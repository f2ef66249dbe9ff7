#pragma once

#include <string_view>

#include "ui/canvas.hpp"

namespace gamenight::ui {

/// Letters on the screen, for typing with a controller.
class LetterBoard {
public:
    void move(Key arrow);
    /// Empty where the cursor is on the key that erases.
    std::string letter(bool is_capital) const;
    /// It keeps off the field.
    void draw(Canvas& canvas, const Rect& field) const;

private:
    std::size_t cursor_ = 0;
};

}  // namespace gamenight::ui
