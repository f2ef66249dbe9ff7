#include "support/screens/virtual_controller.hpp"

#include <SDL.h>

#include "support/catch.hpp"
#include "ui/controller.hpp"

namespace gamenight::test {
namespace {

SDL_GameControllerButton button_for(ui::Key key) {
    using namespace ui::keys;
    for (const auto& [each, button] : {std::pair{enter, SDL_CONTROLLER_BUTTON_A},
                                       {escape, SDL_CONTROLLER_BUTTON_B},
                                       {{'e'}, SDL_CONTROLLER_BUTTON_X},
                                       {{'h'}, SDL_CONTROLLER_BUTTON_Y},
                                       {ui::shift(tab), SDL_CONTROLLER_BUTTON_LEFTSHOULDER},
                                       {tab, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER},
                                       {left, SDL_CONTROLLER_BUTTON_DPAD_LEFT},
                                       {right, SDL_CONTROLLER_BUTTON_DPAD_RIGHT},
                                       {up, SDL_CONTROLLER_BUTTON_DPAD_UP},
                                       {down, SDL_CONTROLLER_BUTTON_DPAD_DOWN}}) {
        if (each == key) return button;
    }
    return SDL_CONTROLLER_BUTTON_INVALID;
}

int attach_controller() {
    REQUIRE(SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0);
    return SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                     SDL_CONTROLLER_BUTTON_MAX, 0);
}

}  // namespace

VirtualController::VirtualController() : device_(attach_controller()) {}

VirtualController::~VirtualController() {
    SDL_JoystickDetachVirtual(device_);
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

bool VirtualController::has_button_for(ui::Key key) {
    return button_for(key) != SDL_CONTROLLER_BUTTON_INVALID;
}

void VirtualController::press(ui::Driver& driver, ui::Key key) {
    if (!has_button_for(key)) FAIL("a controller has no button for " << ui::name_of(key));
    deliver(driver);
    SDL_Joystick* opened = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(device_));
    if (opened == nullptr) FAIL("the program has not opened the controller");
    for (const int state : {SDL_PRESSED, SDL_RELEASED}) {
        SDL_JoystickSetVirtualButton(opened, button_for(key), static_cast<Uint8>(state));
        deliver(driver);
    }
}

void VirtualController::deliver(ui::Driver& driver) {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        // A person's pace, or a second press would be taken for a bounce.
        event.common.timestamp = now_ += 1000;
        ui::follow_controllers(event);
        driver.handle(event);
    }
}

}  // namespace gamenight::test
