#pragma once

#include "ui/driver.hpp"

namespace gamenight::test {

/// A controller that SDL takes for a real one. It is plugged in for as long as it lives.
class VirtualController {
public:
    VirtualController();
    VirtualController(const VirtualController&) = delete;
    VirtualController& operator=(const VirtualController&) = delete;
    ~VirtualController();

    static bool has_button_for(ui::Key key);

    /// Presses and releases the button, and hands the driver whatever SDL makes of that.
    void press(ui::Driver& driver, ui::Key key);

private:
    void deliver(ui::Driver& driver);

    int device_;
    std::uint32_t now_ = 0;
};

}  // namespace gamenight::test
