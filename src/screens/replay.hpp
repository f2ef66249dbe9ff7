#pragma once

#include "screens/app.hpp"

namespace gamenight::screens {

/// Shows the game on a timeline, at this entry of its history. Leaving it returns to the present screen.
void show_replay(App& app, const session::AnySession& game, std::size_t entry = 0);

}  // namespace gamenight::screens
