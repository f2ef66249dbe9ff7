#pragma once

#include "ui/colour.hpp"
#include "ui/sdl.hpp"

union pixman_image;

namespace gamenight::ui {

/// In pixels.
struct Box {
    int x = 0;
    int y = 0;
    int w = 0;
    int h = 0;

    auto operator<=>(const Box&) const = default;
};

/// One stamp, or with neither `texture` nor `image` one plain colour, at one place.
struct Impression {
    std::uint64_t serial = 0;  // of the stamp, since a new one may get an old one's address
    Box place;
    Colour tint;
    Box clip;
    float angle = 0;  // about its middle
    Box solid{};      // nothing shows through this part
    SDL_Texture* texture = nullptr;
    pixman_image* image = nullptr;

    bool operator==(const Impression&) const = default;
};

}  // namespace gamenight::ui
