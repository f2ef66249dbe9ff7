#pragma once

#include "games/kilta/screens/common.hpp"
#include "shell/app.hpp"

namespace gamenight::kilta::screens {

/// Where sets are made, tried and shared.
std::unique_ptr<Screen> make_workshop(App& app);

}  // namespace gamenight::kilta::screens
