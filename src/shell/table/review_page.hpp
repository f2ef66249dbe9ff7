#pragma once

#include "shell/app.hpp"

namespace gamenight::shell {

/// The page to `visit` after a game: each player's costliest decisions.
std::unique_ptr<Screen> make_review_page(App& app, play::Session finished);

}  // namespace gamenight::shell
