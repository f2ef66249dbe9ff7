#pragma once

#include "shell/common.hpp"

namespace gamenight::shell {

/// The keys that work everywhere and in every game, and then the screen's `own`.
void draw_key_sheet(Canvas& canvas, const std::vector<KeyGroup>& own, const Words& words, const Callback& close);

}  // namespace gamenight::shell
