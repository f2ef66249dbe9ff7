#pragma once

#include <optional>
#include <vector>

namespace gamenight::ui {

/// On the desktop, without a title bar.
struct WindowPlace {
    int x = 0;
    int y = 0;
    int w = 0;
    int h = 0;
    bool is_maximised = false;  // then the rest is where it goes back to

    bool operator==(const WindowPlace&) const = default;
};

/// Where a window opens: as near to where it `was` as the displays allow, or else in the middle of the first. There
/// must be a display.
WindowPlace place_window(const std::optional<WindowPlace>& was, const std::vector<WindowPlace>& displays);

}  // namespace gamenight::ui
