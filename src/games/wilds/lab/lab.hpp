#pragma once

#include "games/wilds/screens/common.hpp"
#include "shell/app.hpp"

namespace gamenight::wilds::screens {

std::unique_ptr<Screen> make_lab(App& app);

}  // namespace gamenight::wilds::screens
