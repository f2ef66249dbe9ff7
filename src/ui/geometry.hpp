// Layout is done by cutting rectangles, in logical units: the canvas is at least 1920 by 1080 of them.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <numeric>
#include <vector>

namespace gamenight::ui {

struct Point {
    float x = 0;
    float y = 0;

    auto operator<=>(const Point&) const = default;
};

inline float distance(Point from, Point to) {
    return std::hypot(to.x - from.x, to.y - from.y);
}

struct Rect {
    float x = 0;
    float y = 0;
    float w = 0;
    float h = 0;

    static Rect around(Point centre, float width, float height) {
        return {centre.x - width / 2, centre.y - height / 2, width, height};
    }

    float right() const { return x + w; }
    float bottom() const { return y + h; }
    Point centre() const { return {x + w / 2, y + h / 2}; }
    bool contains(Point p) const { return p.x >= x && p.x < right() && p.y >= y && p.y < bottom(); }
    float area() const { return w * h; }
    bool encloses(const Rect& r) const {
        return r.x >= x && r.right() <= right() && r.y >= y && r.bottom() <= bottom();
    }

    /// It has no area if they do not meet.
    Rect shared_with(const Rect& other) const {
        const Point corner{std::max(x, other.x), std::max(y, other.y)};
        return {corner.x, corner.y, std::max(0.0F, std::min(right(), other.right()) - corner.x),
                std::max(0.0F, std::min(bottom(), other.bottom()) - corner.y)};
    }
    Rect joined(const Rect& other) const {
        const Point corner{std::min(x, other.x), std::min(y, other.y)};
        return {corner.x, corner.y, std::max(right(), other.right()) - corner.x,
                std::max(bottom(), other.bottom()) - corner.y};
    }

    Rect inset(float sides, float ends) const { return {x + sides, y + ends, w - 2 * sides, h - 2 * ends}; }
    Rect inset(float all) const { return inset(all, all); }
    Rect moved(float dx, float dy) const { return {x + dx, y + dy, w, h}; }
    Rect centred(float width, float height) const { return around(centre(), width, height); }
    Rect square() const { return centred(std::min(w, h), std::min(w, h)); }

    /// Slid just far enough to lie inside `outer`.
    Rect kept_inside(const Rect& outer) const {
        return {std::max(outer.x, std::min(x, outer.right() - w)), std::max(outer.y, std::min(y, outer.bottom() - h)),
                w, h};
    }

    // Each cut takes a piece and a gap off this rectangle, and returns the piece.
    Rect cut_top(float size, float gap = 0) {
        const Rect piece{x, y, w, size};
        y += size + gap;
        h -= size + gap;
        return piece;
    }
    Rect cut_bottom(float size, float gap = 0) {
        h -= size + gap;
        return {x, bottom() + gap, w, size};
    }
    Rect cut_left(float size, float gap = 0) {
        const Rect piece{x, y, size, h};
        x += size + gap;
        w -= size + gap;
        return piece;
    }
    Rect cut_right(float size, float gap = 0) {
        w -= size + gap;
        return {right() + gap, y, size, h};
    }

    /// Columns in proportion to what each wants.
    std::vector<Rect> shares(const std::vector<float>& wants, float gap) const {
        const float share =
            (w - gap * static_cast<float>(wants.size() - 1)) / std::accumulate(wants.begin(), wants.end(), 0.0F);
        std::vector<Rect> pieces(wants.size());
        Rect rest = *this;
        for (std::size_t at = 0; at < wants.size(); ++at) pieces[at] = rest.cut_left(wants[at] * share, gap);
        return pieces;
    }

    std::vector<Rect> columns(std::size_t count, float gap) const {
        std::vector<Rect> pieces(count);
        Rect rest = *this;
        for (Rect& piece : pieces) piece = rest.cut_left((w + gap) / static_cast<float>(count) - gap, gap);
        return pieces;
    }
    std::vector<Rect> rows(std::size_t count, float gap) const {
        std::vector<Rect> pieces(count);
        Rect rest = *this;
        for (Rect& piece : pieces) piece = rest.cut_top((h + gap) / static_cast<float>(count) - gap, gap);
        return pieces;
    }

    /// A centred row of pieces this wide, which overlap if they must.
    std::vector<Rect> fan(std::size_t count, float width, float gap) const {
        const auto steps = static_cast<float>(count) - 1;
        const float pitch = count > 1 ? std::min(width + gap, (w - width) / steps) : 0;
        std::vector<Rect> pieces(count);
        Rect next{centre().x - (width + pitch * steps) / 2, y, width, h};
        for (Rect& piece : pieces) {
            piece = next;
            next.x += pitch;
        }
        return pieces;
    }

    bool operator==(const Rect&) const = default;
};

}  // namespace gamenight::ui
