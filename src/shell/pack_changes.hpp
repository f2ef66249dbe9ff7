// Shows what the packs change in a game, with a switch for each pack.
#pragma once

#include <optional>

#include "play/content_library.hpp"
#include "shell/common.hpp"

namespace gamenight::shell {

class App;

/// It leads to the page of the switches. None if the packs leave the game as it is.
std::optional<Button> pack_changes_button(App& app, std::string_view game);

/// A sentence that names the sets, giants and the like that only `after` has. Empty if there are none.
std::string whats_new(const play::ContentLibrary& before, const play::ContentLibrary& after, const Words& words);

}  // namespace gamenight::shell
