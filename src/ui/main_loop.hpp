#pragma once

#include "ui/driver.hpp"
#include "ui/painter.hpp"
#include "ui/speaker.hpp"
#include "ui/window.hpp"

struct SDL_WindowEvent;

namespace gamenight::ui {

inline constexpr Time frame_time{16};

/// A window with a component in it.
class MainLoop {
public:
    /// With a `trial_size` the window is for measuring: of that size, silent, on the software renderer, and on no
    /// display unless SDL_VIDEODRIVER names one. Throws std::runtime_error, as when there is no display.
    MainLoop(WindowComponent& root, const std::filesystem::path& assets, std::optional<Size> trial_size = {});

    /// Until the window or the component ends, or for so long. It sleeps until an event comes or the component is due,
    /// so an idle table costs nothing.
    void run(std::optional<Time> duration = {});

    /// One turn of `run` without its sleep: takes the events, lets the component act and draws what has changed.
    /// `changed` is the component's, and `again_in` is when the next turn is due.
    Tick turn(Time now);

    Driver& driver() { return driver_; }
    std::size_t frames_drawn() const { return frames_drawn_; }
    void redraw() { stale_ = true; }
    void await_pictures() { painter_.await_pictures(); }

private:
    class Video {
    public:
        explicit Video(bool is_trial);
        ~Video();
        Video(const Video&) = delete;
        Video& operator=(const Video&) = delete;
    };

    Tick turn_or_recover(Time now);
    void follow_window();
    void follow_typing();
    void note_place(const SDL_WindowEvent& event);
    void handle(const SDL_Event& event);

    WindowComponent& root_;
    Video video_;
    Fonts fonts_;
    WindowPlace place_;
    Owned<SDL_Window> window_;
    Owned<SDL_Renderer> renderer_;
    Driver driver_;
    Painter painter_;
    std::optional<Speaker> speaker_;
    Size pixels_;
    std::optional<Rect> field_;  // that takes typing

    std::size_t frames_drawn_ = 0;
    bool full_screen_ = false;
    bool stale_ = true;
    bool closed_ = false;
    bool is_placed_ = false;
};

}  // namespace gamenight::ui
