// Kilta's screens are written in the shell's vocabulary.
#pragma once

#include "games/kilta/module.hpp"
#include "shell/common.hpp"

namespace gamenight::kilta::screens {

using namespace shell;

}  // namespace gamenight::kilta::screens
