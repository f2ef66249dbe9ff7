#pragma once

#include "games/wilds/lab/editor/designs.hpp"
#include "shell/editor/printing.hpp"

namespace gamenight::wilds::screens {

/// The cards and maps of a design that `box` holds.
Printout printout_of(const play::SharedContent& box, const storage::Design& design, bool saves_ink, const Words& words);

}  // namespace gamenight::wilds::screens
