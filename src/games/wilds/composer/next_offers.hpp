#pragma once

#include "games/wilds/composer/holdings.hpp"

namespace gamenight::wilds {

/// The ids of the offers that lead on to this move. `opened` is the holding whose uses are on show.
std::vector<std::string> offers_towards(const Move& move, const WildsComposer& composer,
                                        const std::optional<Holding>& opened);

}  // namespace gamenight::wilds
