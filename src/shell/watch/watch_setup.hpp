#pragma once

#include "shell/app.hpp"

namespace gamenight::shell {

/// Asks which game to watch, and how many bots of what level play it.
std::unique_ptr<Screen> make_watch_setup(App& app);

}  // namespace gamenight::shell
