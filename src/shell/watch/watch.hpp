#pragma once

#include "shell/app.hpp"

namespace gamenight::shell {

/// Bots play a new game with open hands, and give the reason for each move. Leaving it returns to the present screen.
void start_watching(App& app, const GameScreens& game, const WatchChoices::Choice& choice, std::size_t seats,
                    sim::Level level);

}  // namespace gamenight::shell
