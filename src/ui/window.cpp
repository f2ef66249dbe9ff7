#include "ui/window.hpp"

#include <SDL.h>
#include <SDL_image.h>

#include "platform/paths.hpp"
#include "ui/main_loop.hpp"
#include "ui/offscreen.hpp"

namespace gamenight::ui {

void run_in_window(WindowComponent& root, const std::filesystem::path& assets) {
    MainLoop(root, assets).run();
}

void save_screenshot(Component& root, const std::filesystem::path& assets, Size size,
                     const std::filesystem::path& png) {
    Fonts fonts;
    Driver driver(root, fonts, assets);
    driver.resize(size);
    const auto surface = paint_offscreen(driver.frame(), driver.scale(), size, fonts, assets);
    const auto opaque = own(SDL_ConvertSurfaceFormat(surface.get(), SDL_PIXELFORMAT_RGB24, 0), "make a picture");
    if (IMG_SavePNG(opaque.get(), platform::to_utf8(png).c_str()) != 0)
        fail_with_sdl_error("write " + platform::to_utf8(png));
}

}  // namespace gamenight::ui
