#pragma once

#include "shell/app.hpp"

namespace gamenight::shell {

/// Every lesson and a game of each kind to watch, in one list that a clicker's keys can choose from.
std::unique_ptr<Screen> make_programme(App& app);

/// The page keys open it.
void add_programme_keys(Canvas& canvas, App& app);

}  // namespace gamenight::shell
