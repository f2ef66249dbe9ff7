#pragma once

#include "screens/app.hpp"

namespace gamenight::screens {

/// The record of finished games, by player name.
std::unique_ptr<Screen> make_results_page(App& app);

}  // namespace gamenight::screens
