#include "text/figures.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace gamenight::text {

std::string decimal(const Words& words, double value, int places) {
    // A half goes up, also one that a division has left a hair short.
    constexpr double hair = 1 + 1e-12;
    const double scale = std::pow(10.0, places);
    std::string written = fmt::format("{:.{}f}", std::round(value * scale * hair) / scale, places);
    if (words.language() == Language::finnish) std::ranges::replace(written, '.', ',');
    return written;
}

std::string signed_percent(const Words& words, double share, int places) {
    std::string size = percent(words, std::abs(share), places);
    if (size == percent(words, 0, places)) return size;
    return (share < 0 ? "−" : "+") + size;
}

}  // namespace gamenight::text
