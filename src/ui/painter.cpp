#include "ui/painter.hpp"

#include <cmath>
#include <numbers>

#include "platform/files.hpp"
#include "ui/shapes.hpp"

namespace gamenight::ui {
namespace {

constexpr PixelRect unclipped{0, 0, 1 << 20, 1 << 20};

constexpr int panel_tile = 256;

int nearest(float length) {
    return static_cast<int>(std::lround(length));
}

bool is_plain(const Panel& panel) {
    return panel.radius == 0 && panel.fill_below.a == 0 && panel.border.a == 0 && panel.glow.a == 0;
}

PixelRect posed_box(const PixelRect& box, const Pose& pose, float scale) {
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
    textures_.begin_frame();
    for (const Posed& posed : frame) {
        const PixelRect place = to_pixels(posed.node->rect);
        const bool is_clipped_away = posed.node->seen().area() <= 0 && posed.pose.shift == Point{};
        if (place.w > 0 && place.h > 0 && !is_clipped_away)
            std::visit([&](const auto& look) { draw(posed, place, look); }, posed.node->look);
    }
    const bool drew = damage_renderer_.draw(std::exchange(commands_, {}));
    textures_.end_frame();
    return drew;
}

PixelRect Painter::to_pixels(const Rect& rect) const {
    // The size does not depend on the place, so that like things share a texture. A hairline stays visible.
    const auto length = [&](float units) { return units > 0 ? std::max(1, nearest(units * scale_)) : 0; };
    return {nearest(rect.x * scale_), nearest(rect.y * scale_), length(rect.w), length(rect.h)};
}

/// With no texture, the tint fills the place.
void Painter::impress(const Posed& posed, const CachedTexture* cached, PixelRect place, Colour tint) {
    if (cached != nullptr && !cached->texture && !cached->image) return;
    place = posed_box(place, posed.pose, scale_);
    tint = tint.faded(posed.pose.opacity);
    if (place.w <= 0 || place.h <= 0 || tint.a == 0) return;
    DrawCommand command{0, place, tint, posed.node->clip ? to_pixels(*posed.node->clip) : unclipped};
    std::optional<int> rim = 0;
    if (cached != nullptr) {
        command.serial = cached->serial;
        command.texture = cached->texture.get();
        command.image = cached->image.get();
        command.angle = posed.pose.angle;
        rim = cached->size == Size{place.w, place.h} || cached->rim == 0 ? cached->rim : std::nullopt;
    }
    if (rim && tint.a == 255 && command.angle == 0)
        command.solid = {place.x + *rim, place.y + *rim, place.w - 2 * *rim, place.h - 2 * *rim};
    commands_.push_back(command);
}

/// Each `end` of the texture goes to that end of the place, and its middle is repeated between them.
void Painter::impress_widened(const Posed& posed, const CachedTexture& narrow, const PixelRect& place, int end) {
    const int last = place.w - narrow.size.w;
    for (int shift = 0, from = 0; from < place.w; shift = std::min(shift + panel_tile, last)) {
        const int to = shift == last ? place.w : shift + end + panel_tile;
        const std::size_t before = commands_.size();
        impress(posed, &narrow, {place.x + shift, place.y, narrow.size.w, place.h}, white);
        if (commands_.size() == before) return;
        DrawCommand& part = commands_.back();
        part.clip = overlap(part.clip, {part.place.x - shift + from, part.place.y, to - from, place.h});
        from = to;
    }
}

void Painter::draw(const Posed& posed, const PixelRect& place, const Panel& panel) {
    if (is_plain(panel)) {
        // It ends exactly where its neighbour begins, or the seam would show. A hairline keeps its thickness.
        const Rect& rect = posed.node->rect;
        const PixelRect flush{place.x, place.y, nearest(rect.right() * scale_) - place.x,
                              nearest(rect.bottom() * scale_) - place.y};
        return impress(posed, nullptr, std::min(flush.w, flush.h) > 2 ? flush : place, panel.fill);
    }
    Panel scaled = panel;
    scaled.radius *= scale_;
    scaled.border_width *= scale_;
    scaled.glow_width *= scale_;
    const int margin = margin_of(scaled);
    const PixelRect whole{place.x - margin, place.y - margin, place.w + 2 * margin, place.h + 2 * margin};
    // Between its ends a panel is the same all along, so a wide one is laid from a narrow one.
    const int end = nearest(std::min(scaled.radius, static_cast<float>(place.h) / 2) + scaled.border_width) + 2;
    const int narrow = 2 * end + panel_tile;
    if (place.w > narrow + panel_tile / 2 && posed.pose.stretch == Point{1, 1} && posed.pose.angle == 0)
        return impress_widened(posed, textures_.of(scaled, {narrow, place.h}), whole, end + margin);
    impress(posed, &textures_.of(scaled, {place.w, place.h}), whole, white);
}

void Painter::draw(const Posed& posed, const PixelRect& place, const Picture& picture) {
    PictureRequest request{picture.name, {place.w, place.h}, picture.fit, nearest(picture.radius * scale_)};
    request.variant = picture.variant;
    if (is_file_path(picture.name)) {
        request.version = platform::written_at(platform::from_utf8(picture.name)).time_since_epoch().count();
    }
    if (picture.frame) {
        // From the node's corner, so that the request is the same wherever the two are moved together.
        const PixelRect frame = to_pixels(picture.frame->moved(-posed.node->rect.x, -posed.node->rect.y));
        request.frame_x = frame.x;
        request.frame_y = frame.y;
        request.frame_width = frame.w;
    }
    // A large picture is tinted once, and not in every frame.
    Colour tint = picture.tint;
    if (place.w * place.h > 256 * 256) {
        request.hue = {tint.r, tint.g, tint.b, 255};
        tint = {255, 255, 255, tint.a};
    }
    if (const CachedTexture* cached = textures_.of(request, picture.slot)) impress(posed, cached, place, tint);
}

void Painter::draw(const Posed& posed, const PixelRect& place, const Line& line) {
    // To a quarter of a pixel, so that a line that has only moved keeps its texture.
    const auto snapped = [&](float units) { return std::round(units * scale_ * 4) / 4; };
    std::vector<Point> points = line.points;
    for (Point& point : points) point = {snapped(point.x), snapped(point.y)};
    impress(posed, &textures_.of(points, line.width * scale_, {place.w, place.h}), place, line.colour);
}

void Painter::draw(const Posed& posed, const PixelRect& place, const Label& label) {
    const TextStyle& style = label.style;
    float baseline = first_baseline(label, posed.node->rect);
    const int pixel_size = pixel_size_of(style, scale_);
    for (std::size_t at = 0; at < label.lines.size(); ++at) {
        const CachedTexture& cached = textures_.of(label.lines[at], style.face, pixel_size);
        const int width = style.is_exact ? nearest(label.widths[at] * scale_) : cached.size.w;
        const int spare = place.w - width;
        const int indent = style.align == Align::left ? 0 : style.align == Align::centre ? spare / 2 : spare;
        impress(posed, &cached, {place.x + indent, nearest(baseline * scale_) - cached.ascent, width, cached.size.h},
                style.colour);
        baseline += style.size * line_spacing;
    }
}

}  // namespace gamenight::ui
