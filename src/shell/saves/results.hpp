#pragma once

#include "shell/app.hpp"

namespace gamenight::shell {

/// The record of finished games, by player name.
std::unique_ptr<Screen> make_results_page(App& app);

}  // namespace gamenight::shell
