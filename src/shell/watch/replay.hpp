#pragma once

#include "shell/app.hpp"

namespace gamenight::shell {

/// Shows the game on a timeline, at this entry of its history. Leaving it returns to the present screen.
void show_replay(App& app, const play::Session& game, std::size_t entry = 0);

}  // namespace gamenight::shell
