#include "ui/shapes.hpp"

#include <SDL.h>

#include <cmath>
#include <span>

namespace gamenight::ui {
namespace {

class RoundedBox {
public:
    RoundedBox(Size size, float radius)
        : half_w_(static_cast<float>(size.w) / 2),
          half_h_(static_cast<float>(size.h) / 2),
          radius_(std::min({radius, half_w_, half_h_})) {}

    /// From the middle of a pixel to the outline: negative inside.
    float distance(int x, int y) const {
        const float dx = std::abs(static_cast<float>(x) + 0.5F - half_w_) - half_w_ + radius_;
        const float dy = std::abs(static_cast<float>(y) + 0.5F - half_h_) - half_h_ + radius_;
        return (dx > 0 && dy > 0 ? std::sqrt(dx * dx + dy * dy) : std::max(dx, dy)) - radius_;
    }

private:
    float half_w_;
    float half_h_;
    float radius_;
};

float coverage(float distance) {
    return std::clamp(0.5F - distance, 0.0F, 1.0F);
}

Colour over(Colour top, Colour under) {
    if (top.a == 0) return under;
    const float top_share = static_cast<float>(top.a) / 255;
    const float opacity = top_share + static_cast<float>(under.a) / 255 * (1 - top_share);
    Colour mixed = under.towards(top, top_share / opacity);
    mixed.a = static_cast<std::uint8_t>(std::lround(opacity * 255));
    return mixed;
}

std::span<Colour> row_of(SDL_Surface& surface, int y) {
    return {static_cast<Colour*>(surface.pixels) + static_cast<std::ptrdiff_t>(y) * (surface.pitch / 4),
            static_cast<std::size_t>(surface.w)};
}

Colour edge_colour(const Panel& panel, Colour fill, float distance) {
    const float inside = coverage(distance);
    const float nearness = 1 - std::clamp(distance / panel.glow_width, 0.0F, 1.0F);
    const Colour glow = panel.glow.faded(nearness * nearness * (1 - inside));
    const Colour body = over(panel.border.faded(1 - coverage(distance + panel.border_width)), fill);
    return over(body.faded(inside), glow);
}

}  // namespace

int margin_of(const Panel& panel) {
    return panel.glow.a > 0 ? static_cast<int>(std::ceil(panel.glow_width)) : 0;
}

Owned<SDL_Surface> draw_panel(const Panel& panel, Size size) {
    const int margin = margin_of(panel);
    Owned<SDL_Surface> surface = make_surface(size.w + 2 * margin, size.h + 2 * margin);
    const RoundedBox box(size, panel.radius);
    for (int y = -margin; y < size.h + margin; ++y) {
        const float depth = std::clamp(static_cast<float>(y) / static_cast<float>(size.h), 0.0F, 1.0F);
        const Colour fill = panel.fill_below.a > 0 ? panel.fill.towards(panel.fill_below, depth) : panel.fill;
        // A row is the same from both ends, and of one colour from where it stops nearing the middle.
        const std::span<Colour> row = row_of(*surface, y + margin);
        float last_distance = 0;
        for (std::size_t x = 0; 2 * x < row.size(); ++x) {
            const float distance = box.distance(static_cast<int>(x) - margin, y);
            const bool is_deep = distance < -panel.border_width - 1;
            const Colour colour = is_deep ? fill : edge_colour(panel, fill, distance);
            if (is_deep || (x > 0 && distance == last_distance)) {
                std::ranges::fill(row.subspan(x, row.size() - 2 * x), colour);
                break;
            }
            row[x] = row[row.size() - 1 - x] = colour;
            last_distance = distance;
        }
    }
    return surface;
}

Owned<SDL_Surface> draw_line(const std::vector<Point>& points, float width, Size size) {
    Owned<SDL_Surface> surface = make_surface(size.w, size.h);
    const Rect whole{0, 0, static_cast<float>(size.w), static_cast<float>(size.h)};
    Point from = points.front();
    for (const Point to : points) {
        const Point run{to.x - from.x, to.y - from.y};
        const float length_squared = std::max(run.x * run.x + run.y * run.y, 1e-6F);
        const Rect box = Rect{from.x, from.y}.joined({to.x, to.y}).inset(-width / 2 - 1).shared_with(whole);
        for (int y = static_cast<int>(box.y); y < static_cast<int>(box.bottom()); ++y) {
            const std::span<Colour> row = row_of(*surface, y);
            for (auto x = static_cast<std::size_t>(box.x); x < static_cast<std::size_t>(box.right()); ++x) {
                const Point at{static_cast<float>(x) + 0.5F - from.x, static_cast<float>(y) + 0.5F - from.y};
                const float along = std::clamp((at.x * run.x + at.y * run.y) / length_squared, 0.0F, 1.0F);
                const Point off{at.x - run.x * along, at.y - run.y * along};
                const Colour ink = white.faded(coverage(std::sqrt(off.x * off.x + off.y * off.y) - width / 2));
                if (ink.a >= row[x].a) row[x] = ink;
            }
        }
        from = to;
    }
    return surface;
}

void round_corners(SDL_Surface& picture, float radius) {
    const RoundedBox box({picture.w, picture.h}, radius);
    for (int y = 0; y < picture.h; ++y) {
        if (static_cast<float>(std::min(y, picture.h - 1 - y)) > radius) continue;
        int x = 0;
        for (Colour& pixel : row_of(picture, y)) pixel = pixel.faded(coverage(box.distance(x++, y)));
    }
}

void multiply(SDL_Surface& picture, Colour hue) {
    const auto times = [](std::uint8_t one, std::uint8_t other) {
        return static_cast<std::uint8_t>(one * other / 255);
    };
    for (int y = 0; y < picture.h; ++y) {
        for (Colour& pixel : row_of(picture, y))
            pixel = {times(pixel.r, hue.r), times(pixel.g, hue.g), times(pixel.b, hue.b), pixel.a};
    }
}

std::optional<int> opaque_rim(SDL_Surface& picture) {
    const auto is_opaque_inside = [&](int rim) {
        for (int y = rim; y < picture.h - rim; ++y) {
            const auto row = row_of(picture, y)
                                 .subspan(static_cast<std::size_t>(rim), static_cast<std::size_t>(picture.w - 2 * rim));
            if (std::ranges::any_of(row, [](Colour pixel) { return pixel.a != 255; })) return false;
        }
        return true;
    };
    for (const int rim : {0, 2, 8, 32}) {
        if (std::min(picture.w, picture.h) > 4 * rim && is_opaque_inside(rim)) return rim;
    }
    return std::nullopt;
}

}  // namespace gamenight::ui
