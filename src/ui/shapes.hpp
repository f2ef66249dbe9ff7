// Rounded shapes, drawn pixel by pixel because SDL's own geometry is not antialiased. All lengths are in pixels.
#pragma once

#include "ui/node.hpp"
#include "ui/sdl.hpp"

namespace gamenight::ui {

/// How far a panel's glow reaches beyond it.
int margin_of(const Panel& panel);

/// The panel, with its margin all round.
Owned<SDL_Surface> draw_panel(const Panel& panel, Size size);

void round_corners(SDL_Surface& picture, float radius);

}  // namespace gamenight::ui
