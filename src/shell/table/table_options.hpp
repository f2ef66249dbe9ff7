#pragma once

#include "play/match.hpp"

namespace gamenight::shell {

/// How a table may be used. The defaults are those of a game that stands alone.
struct TableOptions {
    enum class Undo : std::uint8_t { as_set, free, off };

    std::string locked{};  // if set, it says why nobody at the screen can move, undo or ask for a hint
    bool shows_ending = true;
    bool fixed_seats = false;  // no seat changes hands, and no hand is opened or hidden
    Undo undo = Undo::as_set;
    play::Pacing pacing{};
    std::string no_hint{};  // if set, it says why there is none
};

}  // namespace gamenight::shell
