#pragma once

#include "games/wilds/composer/composer.hpp"

namespace gamenight::wilds {

/// The ids of the offers that lead on to this move. `has_card_open` tells whether a holding's uses are on show.
std::vector<std::string> offers_towards(const Move& move, const WildsComposer& composer, bool has_card_open);

}  // namespace gamenight::wilds
