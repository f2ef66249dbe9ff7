// Numbers as each language writes them.
#pragma once

#include "text/words.hpp"

namespace gamenight::text {

/// With so many places after the decimal point, which in Finnish is a comma.
std::string decimal(const Words& words, double value, int places);

/// A share of 1 in percent, without the sign for that.
inline std::string percent(const Words& words, double share, int places = 1) {
    return decimal(words, 100 * share, places);
}

/// The same with a plus or a minus in front, unless it rounds to zero.
std::string signed_percent(const Words& words, double share, int places = 1);

}  // namespace gamenight::text
