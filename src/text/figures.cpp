#include "text/figures.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace gamenight::text {

std::string decimal(const Words& words, double value, int places) {
    std::string written = fmt::format("{:.{}f}", value, places);
    if (words.language() == Language::finnish) std::ranges::replace(written, '.', ',');
    return written;
}

std::string signed_percent(const Words& words, double share, int places) {
    std::string size = percent(words, std::abs(share), places);
    if (size == percent(words, 0, places)) return size;
    return (share < 0 ? "−" : "+") + size;
}

}  // namespace gamenight::text
