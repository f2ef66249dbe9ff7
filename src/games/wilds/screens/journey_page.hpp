#pragma once

#include "games/wilds/screens/common.hpp"
#include "shell/app.hpp"

namespace gamenight::wilds::screens {

/// The map, open at the journey of this id, or else at the latest.
std::unique_ptr<Screen> make_journey_page(App& app, std::string id = {});

}  // namespace gamenight::wilds::screens
