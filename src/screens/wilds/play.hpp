#pragma once

#include "screens/app.hpp"

namespace gamenight::screens {

std::unique_ptr<Screen> make_wilds_play(App& app, session::Session<Wilds> game, std::filesystem::path save);

}  // namespace gamenight::screens
