#pragma once

#include "ui/component.hpp"
#include "ui/window_place.hpp"

namespace gamenight::ui {

/// A component that has a say over its window.
class WindowComponent : public Component {
public:
    virtual bool full_screen() const = 0;
    virtual void toggle_full_screen() = 0;
    virtual bool has_quit() const = 0;
    /// Where the window was when it was last closed.
    virtual std::optional<WindowPlace> window_place() const = 0;
    virtual void remember(const WindowPlace& place) = 0;
    /// Whether people may be looking at it for long without touching anything.
    virtual bool keeps_screen_awake() const = 0;

    /// Something threw while the component was in use. If it cannot be built after this either, the window closes.
    virtual void recover(const std::exception& error) = 0;
};

/// Opens a window and runs the component in it until either ends. Throws std::runtime_error, as when there is no
/// display.
void run_in_window(WindowComponent& root, const std::filesystem::path& assets);

/// Ends the window's sleep, from any thread. With no window it does nothing.
void wake_main_loop();

/// A line of text as it is seen, in pixels.
struct SeenText {
    std::string text;
    Rect place;
    int size = 0;
};

/// Draws the component as a window of this size would, and returns the texts in sight. It needs no display.
std::vector<SeenText> save_screenshot(Component& root, const std::filesystem::path& assets, Size size,
                                      const std::filesystem::path& png);

}  // namespace gamenight::ui
