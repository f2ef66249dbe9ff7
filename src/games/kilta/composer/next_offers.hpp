#pragma once

#include "games/kilta/composer/offers.hpp"

namespace gamenight::kilta {

/// The ids of the offers that lead on to this move. `browsed` is the pile that is being looked through, if any.
std::vector<std::string> offers_towards(const Move& move, const View& view, const Offers& offers,
                                        const std::optional<Place>& browsed);

}  // namespace gamenight::kilta
