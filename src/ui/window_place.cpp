#include "ui/window_place.hpp"

#include <algorithm>

namespace gamenight::ui {
namespace {

/// The system tells the size of a frame only once the window is open.
WindowPlace inside_frame(const WindowPlace& display) {
    constexpr int title_bar = 40;
    constexpr int border = 4;
    return {display.x + border, display.y + title_bar, display.w - 2 * border, display.h - title_bar - border};
}

}  // namespace

WindowPlace place_window(const std::optional<WindowPlace>& was, const std::vector<WindowPlace>& displays) {
    const auto holds_its_middle = [&](const WindowPlace& display) {
        const int x = was->x + was->w / 2 - display.x;
        const int y = was->y + was->h / 2 - display.y;
        return x >= 0 && x < display.w && y >= 0 && y < display.h;
    };
    const auto own = was ? std::ranges::find_if(displays, holds_its_middle) : displays.end();
    const WindowPlace space = inside_frame(own != displays.end() ? *own : displays.front());
    const int widest = std::min(space.w, space.h * 16 / 9);
    const int usual = std::max(std::min(widest, 1280), widest * 5 / 6);
    WindowPlace place = was.value_or(WindowPlace{.w = usual, .h = usual * 9 / 16});
    place.w = std::min(place.w, space.w);
    place.h = std::min(place.h, space.h);
    const bool stays = own != displays.end();
    place.x = stays ? std::clamp(place.x, space.x, space.x + space.w - place.w) : space.x + (space.w - place.w) / 2;
    place.y = stays ? std::clamp(place.y, space.y, space.y + space.h - place.h) : space.y + (space.h - place.h) / 2;
    return place;
}

}  // namespace gamenight::ui
