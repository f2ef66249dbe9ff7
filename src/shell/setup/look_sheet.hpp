#pragma once

#include "play/look.hpp"
#include "shell/common.hpp"

namespace gamenight::shell {

/// Every portrait and colour, for one player to choose from.
struct LookSheet {
    std::string name;
    play::Look look;
    std::function<void(play::Look)> change;
    Callback close;
    std::vector<play::Look> taken{};  // by the others at the table
    Callback forget{};                // none for somebody who is not kept
};

void draw_look_sheet(Canvas& canvas, const LookSheet& sheet, const Words& words);

}  // namespace gamenight::shell
