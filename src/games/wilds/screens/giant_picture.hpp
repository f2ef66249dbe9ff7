// A giant and what lies on it, at any size. Nothing here can be clicked.
#pragma once

#include "games/wilds/rules/state.hpp"
#include "games/wilds/screens/common.hpp"

namespace gamenight::wilds::screens {

/// The class of what a painting shows only once its giant is free.
inline constexpr const char* freed_variant = "freed";

/// Where a board's spaces lie on the screen.
struct Grid {
    Point a1;
    float pitch = 0;

    Rect cell(Space space) const {
        return Rect::around(
            {a1.x + pitch * static_cast<float>(space.column), a1.y - pitch * static_cast<float>(space.row)}, pitch,
            pitch);
    }
};

/// The giant as printed, with its crystals and mushrooms and no climbers.
Table bare_table(const Content& content, GiantId giant, Pose pose = first_pose);

/// Fills `rect` with the giant as it is on this table: all the layers below, in their order.
Grid draw_giant(Canvas& canvas, const Rect& rect, const Table& table);

/// The largest grid that leaves room in `rect` for the coordinates and for some sky.
Grid fit_grid(const Giant& giant, const Rect& rect);

/// The name of the picture for the present pose, or nothing if the giant has none.
std::string painting_of(const Canvas& canvas, const Table& table);

/// The painting of the present pose, or else the shape of the holds. Poses drawn in one `slot` cross-fade.
void draw_scene(Canvas& canvas, const Rect& rect, const Grid& grid, const Table& table, const std::string& slot = {},
                Colour tint = ui::white);

/// What has risen or spread over the giant.
void draw_cover(Canvas& canvas, const Rect& rect, const Grid& grid, const Table& table);

/// The terrain, the lines between neighbours and the passages.
void draw_holds(Canvas& canvas, const Grid& grid, const Table& table);

/// They keep inside `rect`, so they stay in sight on a board that is larger.
void draw_coordinates(Canvas& canvas, const Rect& rect, const Grid& grid, const Table& table,
                      std::optional<Space> lit = std::nullopt);

/// The crystals and the mushrooms. With `as_groups` they ride on the limbs, and a crystal can be shaken.
void draw_pieces(Canvas& canvas, const Grid& grid, const Table& table, bool as_groups = false);

void draw_crystal(Canvas& canvas, const Rect& rect, const Crystal& crystal, bool is_sealed = false);

/// The group of the crystal on this space. It is named after where the first pose has it.
std::string crystal_id(const Table& table, Space space);
/// A faint pursuer, where it is about to go.
void draw_pursuers_stop(Canvas& canvas, const Rect& cell, const Table& table);
/// For a space that the cover is about to reach, or where a piece hides it.
void draw_cover_badge(Canvas& canvas, const Rect& cell, const Table& table, bool is_to_come);

}  // namespace gamenight::wilds::screens
