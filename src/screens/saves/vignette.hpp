// Small pictures of games in progress, for choosing among saves.
#pragma once

#include "screens/common.hpp"
#include "session/session.hpp"

namespace gamenight::screens {

/// The market, and how far each stall has come. It shows no hand, not even an open one.
void draw_vignette(Canvas& canvas, const Rect& rect, const session::Session<Kilta>& game);

/// The giant, with its crystals and climbers.
void draw_vignette(Canvas& canvas, const Rect& rect, const session::Session<Wilds>& game);

}  // namespace gamenight::screens
