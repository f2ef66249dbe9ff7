// The scenes before and after a game.
#pragma once

#include "kilta/view.hpp"
#include "screens/common.hpp"

namespace gamenight::screens {

/// By seat.
struct Merchants {
    text::Names names;
    std::vector<std::string> portraits;
};

/// The village of Dale, and who has come there. `aside` stands above the buttons.
void draw_opening(Canvas& canvas, const Merchants& merchants, Seat first, const std::string& aside,
                  std::vector<Button> buttons, const Words& words);

void draw_invitation(Canvas& canvas, const Rect& area, const Merchants& merchants, Seat champion, const Words& words);
void draw_standings(Canvas& canvas, const Rect& area, const Merchants& merchants, const kilta::View& view,
                    const Words& words);

}  // namespace gamenight::screens
