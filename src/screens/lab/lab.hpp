#pragma once

#include "screens/app.hpp"

namespace gamenight::screens {

std::unique_ptr<Screen> make_lab(App& app);

}  // namespace gamenight::screens
