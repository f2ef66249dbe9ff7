#pragma once

#include "games/wilds/screens/common.hpp"
#include "shell/app.hpp"

namespace gamenight::wilds::screens {

std::unique_ptr<Screen> make_wilds_setup(App& app);

/// Two random climbers against the first giant, on easy.
void quick_start_wilds(App& app);

}  // namespace gamenight::wilds::screens
