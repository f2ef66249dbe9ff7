#pragma once

#include "screens/game_screen.hpp"

namespace gamenight::screens {

std::unique_ptr<GameScreen<Wilds>> make_wilds_play(App& app, session::Session<Wilds> game, std::filesystem::path save);

}  // namespace gamenight::screens
