#pragma once

#include "shell/game_screens.hpp"

namespace gamenight::app {

/// Those of game_list.inc. They are apart from `all_games`, so that the library links no SDL.
shell::AllScreens all_screens();

}  // namespace gamenight::app
