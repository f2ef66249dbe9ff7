#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "ui/animations.hpp"
#include "ui/key.hpp"

union SDL_Event;

namespace gamenight::ui {

/// Whose signs are on the buttons.
enum class ControllerKind : std::uint8_t { xbox, playstation, nintendo };

struct ButtonSign {
    std::string_view letters;
    std::string_view icon{};  // in their place
};

/// Of the button that stands for this key, if one does.
std::optional<ButtonSign> sign_for(Key key, ControllerKind kind);

/// Turns a controller's events into the keys that they stand for. SDL gives neither a dead zone nor repeats.
class ControllerKeys {
public:
    /// No key for an event that presses nothing.
    Key take(const SDL_Event& event, Time now);
    /// A direction that is held, if it is due again.
    Key repeat(Time now);
    std::optional<Time> next_repeat() const { return held_ ? std::optional(due_) : std::nullopt; }
    ControllerKind kind() const { return kind_; }

private:
    Key tilt(int axis, int value);

    std::array<int, 6> tilts_{};  // by axis: -1, 0 or 1
    Key held_;
    Time due_{};
    ControllerKind kind_ = ControllerKind::xbox;
};

/// Opens and closes controllers as they are plugged in and pulled out.
void follow_controllers(const SDL_Event& event);

}  // namespace gamenight::ui
