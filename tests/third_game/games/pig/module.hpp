#pragma once

#include "play/game_module.hpp"

namespace gamenight::pig {

const play::GameModule& game_module();

}  // namespace gamenight::pig
