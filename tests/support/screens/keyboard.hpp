// Works a stage by keyboard events only.
#pragma once

#include "ui/driver.hpp"

namespace gamenight::test {

/// Sends what SDL would: the key, and then the letter that it types, if any.
void send_key(ui::Driver& driver, ui::Key key, ui::Time after = ui::Time(1000));

/// Takes the focus to the control by the fewest arrows and Tabs. Returns whether there was a way.
bool steer_focus(const ui::Driver& driver, const std::string& id, const std::function<void(ui::Key)>& press);

}  // namespace gamenight::test
