#include "ui/perspective.hpp"

namespace gamenight::ui {

namespace {

/// Positive one way round, and negative the other.
float turn(Point from, Point corner, Point to) {
    return (from.x - corner.x) * (to.y - corner.y) - (to.x - corner.x) * (from.y - corner.y);
}

}  // namespace

bool Perspective::is_possible() const {
    const auto& [a, b, c, d] = corners;
    const auto [least, most] = std::minmax({turn(a, b, c), turn(b, c, d), turn(c, d, a), turn(d, a, b)});
    return least > 0 || most < 0;
}

Point Perspective::seen(Point on_square) const {
    // A corner's distance from the camera is in proportion to the triangle of the other three.
    const auto& [a, b, c, d] = corners;
    const auto [u, v] = on_square;
    const std::array weights{(1 - u) * (1 - v) * turn(b, c, d), u * (1 - v) * turn(c, d, a), u * v * turn(d, a, b),
                             (1 - u) * v * turn(a, b, c)};
    Point sum;
    for (std::size_t at = 0; at < corners.size(); ++at)
        sum = {sum.x + weights[at] * corners[at].x, sum.y + weights[at] * corners[at].y};
    const float total = weights[0] + weights[1] + weights[2] + weights[3];
    return {sum.x / total, sum.y / total};
}

}  // namespace gamenight::ui
