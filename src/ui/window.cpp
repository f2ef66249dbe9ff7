#include "ui/window.hpp"

#include <SDL.h>
#include <SDL_image.h>

#include "platform/paths.hpp"
#include "text/words.hpp"
#include "ui/main_loop.hpp"
#include "ui/offscreen.hpp"

namespace gamenight::ui {

namespace {

std::vector<SeenText> texts_in_sight(const Driver& driver, Fonts& fonts) {
    std::vector<SeenText> texts;
    const float scale = driver.scale();
    for (auto node = driver.nodes().begin(); node != driver.nodes().end(); ++node) {
        const auto* label = std::get_if<Label>(&node->look);
        if (label == nullptr) continue;
        const Rect ink = ink_of(*label, node->rect, fonts).shared_with(node->clip.value_or(driver.bounds()));
        if (ink.area() <= 0 ||
            std::any_of(node + 1, driver.nodes().end(), [&](const Node& above) { return above.hides(ink); }))
            continue;
        texts.push_back({text::join(label->lines, " "),
                         {ink.x * scale, ink.y * scale, ink.w * scale, ink.h * scale},
                         pixel_size_of(label->style, scale)});
    }
    return texts;
}

}  // namespace

void run_in_window(WindowComponent& root, const std::filesystem::path& assets) {
    MainLoop(root, assets).run();
}

std::vector<SeenText> save_screenshot(Component& root, const std::filesystem::path& assets, Size size,
                                      const std::filesystem::path& png) {
    Fonts fonts;
    Driver driver(root, fonts, assets);
    driver.resize(size);
    const auto surface = paint_offscreen(driver.frame(), driver.scale(), size, fonts, assets);
    const auto opaque = own(SDL_ConvertSurfaceFormat(surface.get(), SDL_PIXELFORMAT_RGB24, 0), "make a picture");
    if (IMG_SavePNG(opaque.get(), platform::to_utf8(png).c_str()) != 0)
        fail_with_sdl_error("write " + platform::to_utf8(png));
    return texts_in_sight(driver, fonts);
}

}  // namespace gamenight::ui
