#pragma once

#include "games/wilds/screens/common.hpp"
#include "shell/app.hpp"

namespace gamenight::wilds::screens {

/// A sandbox does, and so does a game that has been edited or leaves steps to its players.
bool needs_edit_tools(const play::Session& game);

/// The real table, with the edit tools under it.
std::unique_ptr<Screen> make_test_climb(App& app, play::Match& match);

}  // namespace gamenight::wilds::screens
