#pragma once

#include "shell/app.hpp"

namespace gamenight::shell {

std::unique_ptr<Screen> make_menu(App& app);

}  // namespace gamenight::shell
