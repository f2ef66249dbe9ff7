#pragma once

#include "screens/app.hpp"

namespace gamenight::screens {

/// A sandbox does, and so does a game that has been edited or leaves steps to its players.
bool needs_edit_tools(const session::Session<Wilds>& game);

/// The real table, with the edit tools under it.
std::unique_ptr<Screen> make_test_climb(App& app, session::Session<Wilds> game, std::filesystem::path save);

}  // namespace gamenight::screens
