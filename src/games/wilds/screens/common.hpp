// Wilds' screens are written in the shell's vocabulary.
#pragma once

#include "games/wilds/module.hpp"
#include "shell/common.hpp"

namespace gamenight::wilds::screens {

using namespace shell;

}  // namespace gamenight::wilds::screens
