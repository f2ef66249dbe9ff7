// What the editor makes of a photo of a board.
#pragma once

#include "games/wilds/lab/editor/designs.hpp"
#include "ui/perspective.hpp"
#include "ui/pixels.hpp"

namespace gamenight::wilds::screens {

/// The scene of a picture that `straightened` has made for this giant.
Scene straight_scene(const Giant& giant);

/// `grid` has the corner spaces in shares of the photo, from A1 along the ground and round.
ui::Pixels straightened(const ui::Pixels& photo, const ui::Perspective& grid, const Giant& giant);

/// For every space, the symbol of the example that it looks most like. The giant must have a scene.
std::map<Space, char> proposed_map(const ui::Pixels& picture, const Giant& giant,
                                   const std::map<Space, char>& examples);

}  // namespace gamenight::wilds::screens
