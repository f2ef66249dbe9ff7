#pragma once

#include "screens/app.hpp"

namespace gamenight::screens {

/// Bots play a new game with open hands, and give the reason for each move. Leaving it returns to the present screen.
template <Game G>
void start_watching(App& app, const session::SharedContent<G>& box, const typename G::Setup& setup, bots::Level level);

}  // namespace gamenight::screens
