#pragma once

#include "screens/app.hpp"

namespace gamenight::screens {

std::unique_ptr<Screen> make_menu(App& app);

}  // namespace gamenight::screens
