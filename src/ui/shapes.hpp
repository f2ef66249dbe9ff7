// Rounded shapes, drawn pixel by pixel because SDL's own geometry is not antialiased. All lengths are in pixels.
#pragma once

#include "ui/node.hpp"
#include "ui/sdl.hpp"

namespace gamenight::ui {

/// How far a panel's glow reaches beyond it.
int margin_of(const Panel& panel);

/// The panel, with its margin all round.
Owned<SDL_Surface> draw_panel(const Panel& panel, Size size);

/// In white. The points are from the picture's corner.
Owned<SDL_Surface> draw_line(const std::vector<Point>& points, float width, Size size);

void round_corners(SDL_Surface& picture, float radius);
void multiply(SDL_Surface& picture, Colour hue);

/// A margin inside which every pixel is opaque, if a narrow one will do.
std::optional<int> opaque_rim(SDL_Surface& picture);

}  // namespace gamenight::ui
