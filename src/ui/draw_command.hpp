#pragma once

#include "ui/colour.hpp"
#include "ui/sdl.hpp"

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
