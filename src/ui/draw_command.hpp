#pragma once

#include "ui/colour.hpp"
#include "ui/sdl.hpp"

#include <algorithm>

union pixman_image;

namespace gamenight::ui {

/// In pixels.
struct PixelRect {
    int x = 0;
    int y = 0;
    int w = 0;
    int h = 0;

    auto operator<=>(const PixelRect&) const = default;
};

inline PixelRect overlap(const PixelRect& one, const PixelRect& other) {
    const int x = std::max(one.x, other.x);
    const int y = std::max(one.y, other.y);
    const int w = std::min(one.x + one.w, other.x + other.w) - x;
    const int h = std::min(one.y + one.h, other.y + other.h) - y;
    return w > 0 && h > 0 ? PixelRect{x, y, w, h} : PixelRect{};
}

/// One texture, or with neither `texture` nor `image` one plain colour, at one place.
struct DrawCommand {
    std::uint64_t serial = 0;  // of the texture, since a new one may get an old one's address
    PixelRect place;
    Colour tint;
    PixelRect clip;
    float angle = 0;    // about its middle
    PixelRect solid{};  // nothing shows through this part
    SDL_Texture* texture = nullptr;
    pixman_image* image = nullptr;

    bool operator==(const DrawCommand&) const = default;
};

}  // namespace gamenight::ui
