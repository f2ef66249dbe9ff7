#pragma once

#include "games/wilds/composer/holdings.hpp"

#include <span>

namespace gamenight::wilds {

/// The ids of the offers that lead on to the first of these moves, or to several if they are a route that one click
/// takes. `opened` is the holding whose uses are on show.
std::vector<std::string> offers_towards(std::span<const Move> plan, const WildsComposer& composer,
                                        const std::optional<Holding>& opened);

}  // namespace gamenight::wilds
