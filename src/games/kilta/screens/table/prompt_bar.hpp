#pragma once

#include "games/kilta/composer/offers.hpp"
#include "games/kilta/screens/common.hpp"

namespace gamenight::kilta::screens {

/// What takes the place of the prompt while the viewer has nothing to decide.
struct Notice {
    std::string heading;
    std::string text;
    std::vector<Button> buttons{};
};

/// The bar over the hand. `hint` is the reason for a hinted move, which takes the place of the prompt's text.
void draw_prompt_bar(Canvas& canvas, const Rect& rect, const TableView& table, const Offers& offers,
                     const std::string& mishaps, bool keeps_all_buttons);
void draw_notice_bar(Canvas& canvas, const Rect& rect, const Notice& notice);

/// As a tray opens.
void raise_curtain(Canvas& canvas, const Rect& rect);

}  // namespace gamenight::kilta::screens
