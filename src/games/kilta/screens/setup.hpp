#pragma once

#include "games/kilta/screens/common.hpp"
#include "shell/app.hpp"

namespace gamenight::kilta::screens {

std::unique_ptr<Screen> make_kilta_setup(App& app);
std::unique_ptr<Screen> make_first_kilta_setup(App& app);

/// For the people of a finished game, and if that was Kilta, with other sets.
std::unique_ptr<Screen> make_next_kilta_setup(App& app, const play::Session& finished);

/// The same set-up, for a game whose table can be edited.
std::unique_ptr<Screen> make_kilta_sandbox_setup(App& app);

/// Two players and the gentlest sets.
void quick_start_kilta(App& app);

}  // namespace gamenight::kilta::screens
