#pragma once

#include "games/kilta/screens/common.hpp"
#include "shell/table/table_screen.hpp"

namespace gamenight::kilta::screens {

std::unique_ptr<TableScreen> make_kilta_play(App& app, play::Match& match, bool behind_curtain);

}  // namespace gamenight::kilta::screens
