#pragma once

#include "games/kilta/screens/common.hpp"
#include "play/game_content.hpp"
#include "shell/editor/printing.hpp"

namespace gamenight::kilta::screens {

/// As many of each card as a game of four needs, and a card for the set's own rule and dice.
Printout printout_of(const play::SharedContent& content, const std::string& set, bool saves_ink, const Words& words);

}  // namespace gamenight::kilta::screens
