#pragma once

#include "screens/app.hpp"

namespace gamenight::screens {

std::unique_ptr<Screen> make_kilta_play(App& app, session::Session<Kilta> game, std::filesystem::path save,
                                        bool behind_curtain);

}  // namespace gamenight::screens
