#pragma once

#include <array>

#include "ui/geometry.hpp"

namespace gamenight::ui {

/// A square as a camera has seen it.
struct Perspective {
    /// Where (0, 0), (1, 0), (1, 1) and (0, 1) are seen.
    std::array<Point, 4> corners;

    /// Whether a square can look so: no sides cross, and no corner points inwards.
    bool is_possible() const;
    Point seen(Point on_square) const;
};

}  // namespace gamenight::ui
