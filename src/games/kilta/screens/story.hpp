// The scenes before and after a game.
#pragma once

#include "games/kilta/rules/view.hpp"
#include "games/kilta/screens/common.hpp"

namespace gamenight::kilta::screens {

/// By seat.
struct Merchants {
    text::Names names;
    std::vector<std::string> portraits;
};

/// The village of Dale, and who has come there. `aside` stands above the buttons.
void draw_opening(Canvas& canvas, const Merchants& merchants, Seat first, const std::string& aside,
                  std::vector<Button> buttons, const Words& words);

void draw_invitation(Canvas& canvas, const Rect& area, const Merchants& merchants, Seat champion, const Words& words);
void draw_standings(Canvas& canvas, const Rect& area, const Merchants& merchants, const View& view, const Words& words);

}  // namespace gamenight::kilta::screens
