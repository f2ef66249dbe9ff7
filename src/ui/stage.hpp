#pragma once

#include <chrono>
#include <filesystem>

#include "ui/canvas.hpp"

union SDL_Event;

namespace gamenight::ui {

/// Time since the program started. It is passed in, so that tests and screenshots need no clock.
using Time = std::chrono::milliseconds;

struct Tick {
    bool changed = false;
    std::optional<Time> again_in{};  // none if only an event can change anything
};

/// What a stage shows.
class Show {
public:
    Show() = default;
    Show(const Show&) = delete;
    Show& operator=(const Show&) = delete;
    virtual ~Show() = default;

    virtual void build(Canvas& canvas) = 0;

    /// Escape or the right mouse button.
    virtual void back() {}

    /// Does what is due by now.
    virtual Tick tick(Time /*now*/) { return {}; }
};

/// Turns a show into nodes and SDL's events into its actions. It draws nothing, so it needs no window.
class Stage {
public:
    Stage(Show& show, Fonts& fonts, const std::filesystem::path& assets);

    /// `pixel_ratio` is how many pixels make one unit of the mouse's coordinates.
    void resize(Size pixels, float pixel_ratio = 1);

    /// Returns whether the nodes have changed.
    bool handle(const SDL_Event& event);

    /// For when the show has changed by itself.
    void rebuild();

    const Nodes& nodes() const { return nodes_; }
    float scale() const { return scale_; }

    /// The topmost control at a logical point, or null.
    const Control* control_at(Point point) const;

private:
    void build_once();
    const Control* find(std::string_view id) const;
    bool update_hover();
    bool point_at(int x, int y);
    void release();
    bool type(std::string_view typed);
    bool press_key(int key);

    Show& show_;
    Fonts& fonts_;
    Gallery gallery_;
    Rect bounds_;
    float scale_ = 1;
    float pixel_ratio_ = 1;
    std::optional<Point> pointer_;
    Attention attention_;
    std::string pressed_;
    bool tips_held_ = false;  // after a click, until the mouse moves on: a tip would hide what the click did
    Nodes nodes_;
};

}  // namespace gamenight::ui
