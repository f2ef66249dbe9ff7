#pragma once

#include "shell/app.hpp"

namespace gamenight::shell {

/// With no game, it opens at the first.
std::unique_ptr<Screen> make_lessons_page(App& app, const play::GameModule* game = nullptr);

}  // namespace gamenight::shell
