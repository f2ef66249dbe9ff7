#include "games/wilds/screens/table/lens.hpp"

#include <array>

namespace gamenight::wilds::screens {
namespace {

/// Few, since the painting is drawn anew for each.
constexpr std::array zoom_factors{1.0F, 1.4F, 2.0F};

}  // namespace

float BoardLens::factor() const {
    return zoom_factors[static_cast<std::size_t>(step_)];
}

void BoardLens::look_through(const Rect& window) {
    window_ = window;
    pan({});
}

Rect BoardLens::whole() const {
    return {window_.x + corner_.x, window_.y + corner_.y, window_.w * factor(), window_.h * factor()};
}

bool BoardLens::can_zoom(int steps) const {
    return step_ + steps >= 0 && step_ + steps < count_of(zoom_factors);
}

void BoardLens::zoom(int steps, Point about) {
    const Rect before = whole();
    step_ = std::clamp(step_ + steps, 0, count_of(zoom_factors) - 1);
    const float shrinkage = 1 - whole().w / before.w;
    pan({(about.x - before.x) * shrinkage, (about.y - before.y) * shrinkage});
    moved_ = true;
}

void BoardLens::pan(Point by) {
    const Point corner{std::clamp(corner_.x + by.x, window_.w * (1 - factor()), 0.0F),
                       std::clamp(corner_.y + by.y, window_.h * (1 - factor()), 0.0F)};
    moved_ = std::exchange(corner_, corner) != corner || moved_;
}

void BoardLens::frame(const Rect& subject) {
    step_ = subject.w * zoom_factors[1] <= window_.w && subject.h * zoom_factors[1] <= window_.h ? 1 : 0;
    corner_ = {window_.w / 2 - (subject.centre().x - window_.x) * factor(),
               window_.h / 2 - (subject.centre().y - window_.y) * factor()};
    pan({});
    moved_ = false;
}

void BoardLens::bring_into_view(const Rect& place) {
    const Rect seen = place.kept_inside(window_);
    pan({seen.x - place.x, seen.y - place.y});
}

}  // namespace gamenight::wilds::screens
