// Works a stage by keyboard events only.
#pragma once

#include "ui/stage.hpp"

namespace gamenight::test {

/// Sends what SDL would: the key, and then the letter that it types, if any.
void send_key(ui::Stage& stage, ui::Key key);

/// Takes the focus to the control by the fewest arrows and Tabs. Returns whether there was a way.
bool steer_focus(ui::Stage& stage, const std::string& id);

}  // namespace gamenight::test
