#pragma once

#include "games/wilds/screens/common.hpp"
#include "shell/table/table_screen.hpp"

namespace gamenight::wilds::screens {

std::unique_ptr<TableScreen> make_wilds_play(App& app, play::Match& match);

}  // namespace gamenight::wilds::screens
