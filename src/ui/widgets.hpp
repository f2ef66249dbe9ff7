#pragma once

#include "ui/canvas.hpp"
#include "ui/text_field.hpp"
#include "ui/theme.hpp"

namespace gamenight::ui {

enum class Tone : std::uint8_t {
    plain,
    lit,      // a move that can be made
    primary,  // the one thing to do next
    chosen,   // the current one of several options
};

struct Button {
    Control control;
    std::string label{};
    std::string icon{};
    Tone tone = Tone::plain;
    std::string note{};  // a second, smaller line
};

float natural_width(const Canvas& canvas, const Button& button);

/// It shows its control's key where there is room. Returns whether the mouse or the focus is on it.
bool button(Canvas& canvas, const Rect& rect, Button button);

/// Lays buttons out left to right against the right end of `area`, and cuts them off it. They share `most_width`.
void buttons_at_right(Canvas& canvas, Rect& area, std::vector<Button> buttons, float most_width);

/// Gives buttons equal shares of `area`.
void button_row(Canvas& canvas, const Rect& area, std::vector<Button> buttons, float spacing = 10);

/// Gives each button a share by the length of its words.
void fitted_button_row(Canvas& canvas, const Rect& area, std::vector<Button> buttons, float spacing = 10);

/// A gold outline, for something that is not a button but can be clicked.
void light_up(Canvas& canvas, const Rect& rect, float corner, bool strongly);

/// Dims everything so far and keeps the mouse off it. A click on it runs `dismiss`.
void shade(Canvas& canvas, const std::string& id, Callback dismiss, float opacity = 0.7F);

/// A box of this size beside `anchor`, on the side with more room.
Rect beside(const Canvas& canvas, const Rect& anchor, float width, float height);

/// Draws previous and next buttons in `area` if `count` things need several pages. Returns the range on this page.
std::pair<std::size_t, std::size_t> pager(Canvas& canvas, Rect area, const std::string& id, std::size_t& page,
                                          std::size_t count, std::size_t per_page, Colour text_colour);

/// While a controller is in use, only the keys that its buttons stand for have one.
bool has_cap(const Canvas& canvas, Key key);
float key_cap_width(const Canvas& canvas, Key key);

/// Draws the key's name in a frame, in the middle of `rect`.
void key_cap(Canvas& canvas, const Rect& rect, Key key, Colour colour);

void focus_ring(Canvas& canvas, const Rect& rect);
void tooltip(Canvas& canvas, const Rect& anchor, const Control& control);

}  // namespace gamenight::ui
