#pragma once

#include <filesystem>

#include "ui/canvas.hpp"

namespace gamenight::ui {

struct Tick {
    bool changed = false;
    std::optional<Time> again_in{};  // none if only an event can change anything

    void merge(const Tick& other) {
        changed = changed || other.changed;
        if (other.again_in) again_in = std::min(*other.again_in, again_in.value_or(Time::max()));
    }
};

struct Preferences {
    float text_scale = 1;
    float speed = 1;  // of motion: 2 is twice as fast
    bool reduced_motion = false;
    float volume = 0.7F;      // from 0 to 1
    std::string rule_link{};  // what a tip says under a refusal that has a rule
    /// The canvas is then smaller, so everything on it is larger, and no text is under the theme's smallest.
    bool is_television = false;
};

/// What a driver builds and sends input to.
class Component {
public:
    Component() = default;
    Component(const Component&) = delete;
    Component& operator=(const Component&) = delete;
    virtual ~Component() = default;

    virtual void build(Canvas& canvas) = 0;

    /// Escape or the right mouse button.
    virtual void back() {}

    /// Does what is due by now.
    virtual Tick tick(Time /*now*/) { return {}; }

    /// A file has been dropped on the window.
    virtual void open_dropped(const std::filesystem::path& /*file*/) {}

    virtual Preferences preferences() const { return {}; }

    /// What it needs beyond the canvas's least height. Everything shrinks to make the room, except on a television.
    virtual float extra_height() const { return 0; }
};

}  // namespace gamenight::ui
