#include "sim/benchmark.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>

#include "core/random.hpp"
#include "platform/system.hpp"

namespace gamenight::sim {

std::string label_of(const Figure& figure, const text::Words& words) {
    const std::size_t prefix = figure.game_id.empty() ? 0 : figure.game_id.size() + 1;
    return words("bench." + figure.id.substr(prefix), {{"game", std::string(figure.game_name)}});
}

double per_second(double seconds, std::uint64_t seed, const std::function<int(std::uint64_t)>& play) {
    // Reading this clock is a system call.
    constexpr int games_between_readings = 32;
    Random seeds(seed);
    const double start = platform::thread_seconds();
    double count = 0;
    double spent = 0;
    while (spent < seconds) {
        for (int game = 0; game < games_between_readings; ++game) count += play(seeds.next_seed());
        spent = platform::thread_seconds() - start;
    }
    return count / spent;
}

double seconds_taken(const std::function<void()>& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

double milliseconds_at(std::vector<double> seconds, double share) {
    std::ranges::sort(seconds);
    return 1000 * seconds[static_cast<std::size_t>(std::ceil(share * static_cast<double>(seconds.size()))) - 1];
}

}  // namespace gamenight::sim
