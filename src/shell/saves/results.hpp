#pragma once

#include "shell/app.hpp"

namespace gamenight::shell {

/// The record of finished games: the latest evening, and each player.
std::unique_ptr<Screen> make_results_page(App& app);

}  // namespace gamenight::shell
