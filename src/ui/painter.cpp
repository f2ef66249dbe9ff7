#include "ui/painter.hpp"

#include <cmath>
#include <numbers>

#include "ui/shapes.hpp"

namespace gamenight::ui {
namespace {

constexpr Box unclipped{0, 0, 1 << 20, 1 << 20};

int nearest(float length) {
    return static_cast<int>(std::lround(length));
}

bool is_plain(const Panel& panel) {
    return panel.radius == 0 && panel.fill_below.a == 0 && panel.border.a == 0 && panel.glow.a == 0;
}

Box posed_box(const Box& box, const Pose& pose, float scale) {
    // Whole pixels of shift, so that the parts of a group do not tremble against each other.
    Rect rect{static_cast<float>(box.x) * pose.stretch.x + std::round(pose.shift.x * scale),
              static_cast<float>(box.y) * pose.stretch.y + std::round(pose.shift.y * scale),
              static_cast<float>(box.w) * pose.stretch.x, static_cast<float>(box.h) * pose.stretch.y};
    if (pose.angle != 0) {
        const float radians = pose.angle * std::numbers::pi_v<float> / 180;
        const Point pivot{pose.pivot.x * scale, pose.pivot.y * scale};
        const Point arm{rect.centre().x - pivot.x, rect.centre().y - pivot.y};
        rect = Rect::around({pivot.x + arm.x * std::cos(radians) - arm.y * std::sin(radians),
                             pivot.y + arm.x * std::sin(radians) + arm.y * std::cos(radians)},
                            rect.w, rect.h);
    }
    return {nearest(rect.x), nearest(rect.y), nearest(rect.w), nearest(rect.h)};
}

}  // namespace

bool Painter::paint(const Frame& frame, float scale) {
    scale_ = scale;
    stamps_.begin_frame();
    for (const Posed& posed : frame) {
        const Box place = to_pixels(posed.node->rect);
        const bool is_clipped_away = posed.node->seen().area() <= 0 && posed.pose.shift == Point{};
        if (place.w > 0 && place.h > 0 && !is_clipped_away)
            std::visit([&](const auto& look) { draw(posed, place, look); }, posed.node->look);
    }
    const bool drew = press_.print(std::exchange(impressions_, {}));
    stamps_.end_frame();
    return drew;
}

Box Painter::to_pixels(const Rect& rect) const {
    // The size does not depend on the place, so that like things share a texture. A hairline stays visible.
    const auto length = [&](float units) { return units > 0 ? std::max(1, nearest(units * scale_)) : 0; };
    return {nearest(rect.x * scale_), nearest(rect.y * scale_), length(rect.w), length(rect.h)};
}

/// With no stamp, the tint fills the place.
void Painter::impress(const Posed& posed, const Stamp* stamp, Box place, Colour tint) {
    if (stamp != nullptr && !stamp->texture && !stamp->image) return;
    place = posed_box(place, posed.pose, scale_);
    tint = tint.faded(posed.pose.opacity);
    if (place.w <= 0 || place.h <= 0 || tint.a == 0) return;
    Impression impression{0, place, tint, posed.node->clip ? to_pixels(*posed.node->clip) : unclipped};
    std::optional<int> rim = 0;
    if (stamp != nullptr) {
        impression.serial = stamp->serial;
        impression.texture = stamp->texture.get();
        impression.image = stamp->image.get();
        impression.angle = posed.pose.angle;
        rim = stamp->size == Size{place.w, place.h} || stamp->rim == 0 ? stamp->rim : std::nullopt;
    }
    if (rim && tint.a == 255 && impression.angle == 0)
        impression.solid = {place.x + *rim, place.y + *rim, place.w - 2 * *rim, place.h - 2 * *rim};
    impressions_.push_back(impression);
}

void Painter::draw(const Posed& posed, const Box& place, const Panel& panel) {
    if (is_plain(panel)) {
        // It ends exactly where its neighbour begins, or the seam would show. A hairline keeps its thickness.
        const Rect& rect = posed.node->rect;
        const Box flush{place.x, place.y, nearest(rect.right() * scale_) - place.x,
                        nearest(rect.bottom() * scale_) - place.y};
        return impress(posed, nullptr, std::min(flush.w, flush.h) > 2 ? flush : place, panel.fill);
    }
    Panel scaled = panel;
    scaled.radius *= scale_;
    scaled.border_width *= scale_;
    scaled.glow_width *= scale_;
    const Stamp& stamp = stamps_.of(scaled, {place.w, place.h});
    const int margin = margin_of(scaled);
    impress(posed, &stamp, {place.x - margin, place.y - margin, stamp.size.w, stamp.size.h}, white);
}

void Painter::draw(const Posed& posed, const Box& place, const Picture& picture) {
    Print print{picture.name, {place.w, place.h}, picture.fit, nearest(picture.radius * scale_)};
    if (is_file_path(picture.name)) {
        std::error_code missing;
        print.version = std::filesystem::last_write_time(picture.name, missing).time_since_epoch().count();
    }
    if (picture.frame) {
        // From the node's corner, so that the print is the same wherever the two are moved together.
        const Box frame = to_pixels(picture.frame->moved(-posed.node->rect.x, -posed.node->rect.y));
        print.frame_x = frame.x;
        print.frame_y = frame.y;
        print.frame_width = frame.w;
    }
    if (const Stamp* stamp = stamps_.of(print, picture.slot)) impress(posed, stamp, place, picture.tint);
}

void Painter::draw(const Posed& posed, const Box& place, const Line& line) {
    // To a quarter of a pixel, so that a line that has only moved keeps its texture.
    const auto snapped = [&](float units) { return std::round(units * scale_ * 4) / 4; };
    std::vector<Point> points = line.points;
    for (Point& point : points) point = {snapped(point.x), snapped(point.y)};
    impress(posed, &stamps_.of(points, line.width * scale_, {place.w, place.h}), place, line.colour);
}

void Painter::draw(const Posed& posed, const Box& place, const Label& label) {
    const TextStyle& style = label.style;
    float baseline = first_baseline(label, posed.node->rect);
    // Rounded down, so that a line is never wider than it was measured.
    const int pixel_size = std::max(1, static_cast<int>(style.size * scale_ + 0.01F));
    for (const std::string& line : label.lines) {
        const Stamp& stamp = stamps_.of(line, style.face, pixel_size);
        const int spare = place.w - stamp.size.w;
        const int indent = style.align == Align::left ? 0 : style.align == Align::centre ? spare / 2 : spare;
        impress(posed, &stamp,
                {place.x + indent, nearest(baseline * scale_) - stamp.ascent, stamp.size.w, stamp.size.h},
                style.colour);
        baseline += style.size * line_spacing;
    }
}

}  // namespace gamenight::ui
