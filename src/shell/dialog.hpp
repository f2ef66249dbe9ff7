// Boxes that lie over a screen and take all its input.
#pragma once

#include "shell/common.hpp"

namespace gamenight::shell {

/// Shades the screen and draws a titled box. Returns the room under the title. A click outside runs `dismiss`.
Rect draw_dialog(Canvas& canvas, const std::string& id, std::string_view heading, float width, float height,
                 Callback dismiss);

Button close_button(std::string_view dialog, Callback close, const Words& words);

struct Confirmation {
    std::string id;
    std::string heading;
    std::string text;
    Button no;
    Button yes;
    std::optional<Button> between{};
};

/// The focus starts on `no`.
void draw_question(Canvas& canvas, Confirmation question);

}  // namespace gamenight::shell
