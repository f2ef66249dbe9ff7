#pragma once

#include "shell/game_screens.hpp"

namespace gamenight::pig {

const shell::GameScreens& game_screens();

}  // namespace gamenight::pig
