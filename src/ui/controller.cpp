#include "ui/controller.hpp"

#include <SDL.h>
#include <algorithm>
#include <utility>

namespace gamenight::ui {

namespace {

constexpr Time first_repeat{380};
constexpr Time later_repeat{110};

struct Binding {
    SDL_GameControllerButton button;
    Key key;
};

constexpr auto bindings = std::to_array<Binding>({{SDL_CONTROLLER_BUTTON_A, keys::enter},
                                                  {SDL_CONTROLLER_BUTTON_B, keys::escape},
                                                  {SDL_CONTROLLER_BUTTON_X, {'e'}},
                                                  {SDL_CONTROLLER_BUTTON_Y, {'h'}},
                                                  {SDL_CONTROLLER_BUTTON_START, keys::escape},
                                                  {SDL_CONTROLLER_BUTTON_BACK, keys::function(1)},
                                                  {SDL_CONTROLLER_BUTTON_RIGHTSTICK, {'z'}},
                                                  {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, shift(keys::tab)},
                                                  {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, keys::tab},
                                                  {SDL_CONTROLLER_BUTTON_DPAD_LEFT, keys::left},
                                                  {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, keys::right},
                                                  {SDL_CONTROLLER_BUTTON_DPAD_UP, keys::up},
                                                  {SDL_CONTROLLER_BUTTON_DPAD_DOWN, keys::down}});

Key key_of_button(int button) {
    const auto* binding = std::ranges::find(bindings, button, &Binding::button);
    return binding != bindings.end() ? binding->key : Key();
}

ControllerKind kind_of(SDL_JoystickID id) {
    switch (SDL_GameControllerGetType(SDL_GameControllerFromInstanceID(id))) {
        case SDL_CONTROLLER_TYPE_PS3:
        case SDL_CONTROLLER_TYPE_PS4:
        case SDL_CONTROLLER_TYPE_PS5: return ControllerKind::playstation;
        case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO: return ControllerKind::nintendo;
        default: return ControllerKind::xbox;
    }
}

}  // namespace

std::optional<ButtonSign> sign_for(Key key, ControllerKind kind) {
    struct Signs {
        Key key;
        std::array<ButtonSign, 3> by_kind;
    };
    static constexpr auto all = std::to_array<Signs>({{keys::enter, {{{"A"}, {"", "mark-cross"}, {"A"}}}},
                                                      {keys::escape, {{{"B"}, {"", "mark-circle"}, {"B"}}}},
                                                      {{'e'}, {{{"X"}, {"", "mark-square"}, {"X"}}}},
                                                      {{'h'}, {{{"Y"}, {"", "mark-triangle"}, {"Y"}}}},
                                                      {{'z'}, {{{"RS"}, {"R3"}, {"RS"}}}},
                                                      {keys::function(1), {{{"View"}, {"Share"}, {"−"}}}},
                                                      {shift(keys::tab), {{{"LB"}, {"L1"}, {"L"}}}},
                                                      {keys::tab, {{{"RB"}, {"R1"}, {"R"}}}},
                                                      {keys::page_up, {{{"LT"}, {"L2"}, {"ZL"}}}},
                                                      {keys::page_down, {{{"RT"}, {"R2"}, {"ZR"}}}}});
    const auto* found = std::ranges::find(all, key, &Signs::key);
    return found != all.end() ? std::optional(found->by_kind[static_cast<std::size_t>(kind)]) : std::nullopt;
}

/// A stick must come well back before it counts again, or a trembling thumb would press twice.
Key ControllerKeys::tilt(int axis, int value) {
    constexpr int pressed = 18000;
    constexpr int released = 9000;
    constexpr std::array<std::array<Key, 2>, 6> by_axis{
        {{keys::left, keys::right}, {keys::up, keys::down}, {}, {}, {Key(), keys::page_up}, {Key(), keys::page_down}}};
    const auto at = static_cast<std::size_t>(axis);
    if (at >= by_axis.size()) return {};
    const int side = value < 0 ? -1 : 1;
    const int now = std::abs(value) > (tilts_[at] == side ? released : pressed) ? side : 0;
    const int before = std::exchange(tilts_[at], now);
    if (now == before) return {};
    if (before != 0 && held_ == by_axis[at][before > 0 ? 1 : 0]) held_ = {};
    return now == 0 ? Key() : by_axis[at][now > 0 ? 1 : 0];
}

Key ControllerKeys::take(const SDL_Event& event, Time now) {
    Key key;
    if (event.type == SDL_CONTROLLERAXISMOTION) key = tilt(event.caxis.axis, event.caxis.value);
    if (event.type == SDL_CONTROLLERBUTTONDOWN) key = key_of_button(event.cbutton.button);
    if (event.type == SDL_CONTROLLERBUTTONUP && held_ == key_of_button(event.cbutton.button)) held_ = {};
    if (event.type == SDL_CONTROLLERDEVICEREMOVED) *this = {};
    if (!key) return key;
    kind_ = kind_of(event.type == SDL_CONTROLLERAXISMOTION ? event.caxis.which : event.cbutton.which);
    held_ = key.is_arrow() ? key : Key();
    due_ = now + first_repeat;
    return key;
}

Key ControllerKeys::repeat(Time now) {
    if (!held_ || now < due_) return {};
    due_ = now + later_repeat;
    return held_;
}

void follow_controllers(const SDL_Event& event) {
    // The one names a device by its place in SDL's list, and the other by its id.
    if (event.type == SDL_CONTROLLERDEVICEADDED) SDL_GameControllerOpen(event.cdevice.which);
    if (event.type == SDL_CONTROLLERDEVICEREMOVED)
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event.cdevice.which));
}

}  // namespace gamenight::ui
