#pragma once

#include "screens/game_screen.hpp"

namespace gamenight::screens {

std::unique_ptr<GameScreen<Kilta>> make_kilta_play(App& app, session::Session<Kilta> game, std::filesystem::path save,
                                                   bool behind_curtain);

}  // namespace gamenight::screens
