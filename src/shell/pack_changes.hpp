// Shows what the packs change in a game, with a switch for each pack.
#pragma once

#include <optional>

#include "shell/common.hpp"

namespace gamenight::shell {

class App;

/// It leads to the page of the switches. None if the packs leave the game as it is.
std::optional<Button> pack_changes_button(App& app, std::string_view game);

}  // namespace gamenight::shell
