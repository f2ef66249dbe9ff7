#include "bots/statistics.hpp"

#include <algorithm>
#include <cmath>
#include <ctime>
#include <numeric>

namespace gamenight::bots {

Interval wilson_interval(std::size_t successes, std::size_t trials) {
    if (trials == 0) return {};
    constexpr double z = 1.959964;
    const auto n = static_cast<double>(trials);
    const auto hits = static_cast<double>(successes);
    const double centre = (hits + z * z / 2) / (n + z * z);
    const double spread = z * std::sqrt(hits * (n - hits) / n + z * z / 4) / (n + z * z);
    return {std::max(0.0, centre - spread), std::min(1.0, centre + spread)};
}

Timings summarise(std::vector<double> seconds) {
    if (seconds.empty()) return {};
    std::ranges::sort(seconds);
    const auto percentile = [&](std::size_t percent) { return seconds[(seconds.size() * percent + 99) / 100 - 1]; };
    const double total = std::accumulate(seconds.begin(), seconds.end(), 0.0);
    return {seconds.size(), total / static_cast<double>(seconds.size()), percentile(50), percentile(95)};
}

double thread_seconds() {
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return static_cast<double>(now.tv_sec) + 1e-9 * static_cast<double>(now.tv_nsec);
}

}  // namespace gamenight::bots
