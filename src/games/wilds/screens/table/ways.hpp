// Where a climber can go, by which routes, and what each would cost.
#pragma once

#include "games/wilds/composer/composer.hpp"
#include "games/wilds/screens/giant_picture.hpp"

namespace gamenight::wilds::screens {

/// A badge with its cost on every space that can be gone to, and a dot on every one that can be aimed at.
void draw_destinations(Canvas& canvas, const Grid& grid, const TableView& table, const WildsComposer& composer);

/// The same in the climber's own colour, since none of it can be clicked.
void draw_reach(Canvas& canvas, const Grid& grid, const TableView& table, const Reach& reach);

/// The routes to the space that is pointed at.
struct PointedWays {
    Space goal;
    const Routes* routes;
    const Route* taken;  // the one of them that a click takes
};

void draw_ways(Canvas& canvas, const Grid& grid, const TableView& table, const PointedWays& pointed);
void draw_ways_card(Canvas& canvas, const Grid& grid, const TableView& table, const PointedWays& pointed);

}  // namespace gamenight::wilds::screens
