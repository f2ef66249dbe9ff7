// Drawing without a graphics card, by pixman. SDL's own blitters are several times slower at fading and scaling, and
// scale a picture differently when it is clipped, which would leave seams around what is redrawn.
#pragma once

#include "ui/draw_command.hpp"

namespace gamenight::ui {

struct ImageDeleter {
    void operator()(pixman_image* image) const;
};
using Image = std::unique_ptr<pixman_image, ImageDeleter>;

bool draws_in_software(SDL_Renderer& renderer);

/// From a surface in ARGB8888 or ABGR8888. One that is all white, as text and icons are, keeps only its opacity.
Image image_of(const SDL_Surface& surface);

/// Draws into the pixels of a streaming texture, which is locked for as long as this lasts.
class Compositor {
public:
    Compositor(SDL_Texture& sheet, Size size);
    ~Compositor();
    Compositor(const Compositor&) = delete;
    Compositor& operator=(const Compositor&) = delete;

    void fill(const PixelRect& area, Colour colour);
    void draw(const PixelRect& area, const DrawCommand& command);

private:
    SDL_Texture& sheet_;
    Image pixels_;
};

}  // namespace gamenight::ui
