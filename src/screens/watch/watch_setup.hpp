#pragma once

#include "screens/app.hpp"

namespace gamenight::screens {

/// Asks which game to watch, and how many bots of what level play it.
std::unique_ptr<Screen> make_watch_setup(App& app);

}  // namespace gamenight::screens
