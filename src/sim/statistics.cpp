#include "sim/statistics.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace gamenight::sim {
namespace {

constexpr double z_for_95_percent = 1.959964;

}  // namespace

Interval wilson_interval(std::size_t successes, std::size_t trials) {
    if (trials == 0) return {};
    constexpr double z = z_for_95_percent;
    const auto n = static_cast<double>(trials);
    const auto hits = static_cast<double>(successes);
    const double centre = (hits + z * z / 2) / (n + z * z);
    const double spread = z * std::sqrt(hits * (n - hits) / n + z * z / 4) / (n + z * z);
    return {std::max(0.0, centre - spread), std::min(1.0, centre + spread)};
}

Interval Pairs::interval() const {
    const double n = static_cast<double>(count()) + 2;
    const double own = static_cast<double>(only_own) + 0.5;
    const double rival = static_cast<double>(only_rival) + 0.5;
    const double spread = z_for_95_percent * std::sqrt(own + rival - (own - rival) * (own - rival) / n) + 1;
    const Interval plain{std::max(-1.0, (own - rival - spread) / n), std::min(1.0, (own - rival + spread) / n)};
    return p_value() < 0.05 ? plain : Interval{std::min(0.0, plain.low), std::max(0.0, plain.high)};
}

bool Pairs::differ() const {
    const auto [low, high] = interval();
    return low > 0 || high < 0;
}

double Pairs::p_value() const {
    const auto differing = static_cast<double>(only_own + only_rival);
    // In logarithms, since the first term is too small for a double after a thousand pairs.
    double log_term = differing * std::log(0.5);
    double tail = std::exp(log_term);
    for (std::size_t fewer = 1; fewer <= std::min(only_own, only_rival); ++fewer) {
        log_term += std::log((differing + 1) / static_cast<double>(fewer) - 1);
        tail += std::exp(log_term);
    }
    return std::min(1.0, 2 * tail);
}

Timings summarise(std::vector<double> seconds) {
    if (seconds.empty()) return {};
    std::ranges::sort(seconds);
    const auto percentile = [&](std::size_t percent) { return seconds[(seconds.size() * percent + 99) / 100 - 1]; };
    const double total = std::accumulate(seconds.begin(), seconds.end(), 0.0);
    return {seconds.size(), total / static_cast<double>(seconds.size()), percentile(50), percentile(95)};
}

}  // namespace gamenight::sim
