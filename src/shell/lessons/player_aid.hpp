#pragma once

#include "shell/app.hpp"

namespace gamenight::shell {

/// Makes a PDF of one page, with the game's rules in brief and the set-up of its box, and asks for a folder.
void save_player_aid(App& app, const GameScreens& game);

}  // namespace gamenight::shell
