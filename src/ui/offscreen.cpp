#include "ui/offscreen.hpp"

#include <SDL.h>

#include "ui/painter.hpp"

namespace gamenight::ui {

Owned<SDL_Surface> paint_offscreen(const Frame& frame, float scale, Size size, Fonts& fonts,
                                   const std::filesystem::path& assets) {
    auto surface = own(SDL_CreateRGBSurfaceWithFormat(0, size.w, size.h, 32, SDL_PIXELFORMAT_RGB888), "make a picture");
    const auto renderer = own(SDL_CreateSoftwareRenderer(surface.get()), "draw a picture");
    Painter painter(*renderer, fonts, assets);
    painter.paint(frame, scale);
    SDL_RenderPresent(renderer.get());
    return surface;
}

Pixels Offscreen::draw(Point size, float scale, const std::function<void(Canvas&)>& draw) {
    const BuiltScreen nothing;
    Canvas canvas({0, 0, size.x, size.y}, fonts_, names_, {}, nothing, {});
    canvas.panel(canvas.bounds().inset(-2), {.fill = white});
    draw(canvas);
    const BuiltScreen built = canvas.take_built();
    const Size pixels{static_cast<int>(std::lround(size.x * scale)), static_cast<int>(std::lround(size.y * scale))};
    return Pixels(*paint_offscreen(Motion().frame(built), scale, pixels, fonts_, assets_));
}

}  // namespace gamenight::ui
