#pragma once

#include "play/game_module.hpp"

namespace gamenight::app {

/// Those of game_list.inc.
play::Games all_games();

}  // namespace gamenight::app
