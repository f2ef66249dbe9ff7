#include "games/kilta/bots/network.hpp"

#include <algorithm>

namespace gamenight::kilta::ai {
namespace {

/// Adds in a fixed order, since a seed must give the same game everywhere, but in lanes that a compiler can vectorise.
float dot(const Network::Row& a, const Network::Row& b) {
    std::array<float, 4> lanes{};
    for (std::size_t at = 0; at < Network::width; at += lanes.size()) {
        for (std::size_t lane = 0; lane < lanes.size(); ++lane) lanes[lane] += a[at + lane] * b[at + lane];
    }
    return lanes[0] + lanes[1] + lanes[2] + lanes[3];
}

#include "games/kilta/bots/network_weights.inc"

static_assert(fitted_shape == Network::shape, "the inputs have changed, so run tools/fit_kilta_network.cpp again");
static_assert(grains.size() == Network::row_count * Network::width);

}  // namespace

Network::Row Network::hidden(std::span<const Signal> signals) const {
    Row units{};
    float* const sums = units.data();
    for (const Signal signal : signals) {
        const float amount = static_cast<float>(signal.strength) / Signal::unit;
        const float* const weights = rows[signal.input].data();
        // Unrolled, the sums stay in registers.
#pragma GCC unroll 48
        for (std::size_t unit = 0; unit < width; ++unit) sums[unit] += amount * weights[unit];
    }
    for (float& unit : units) unit = std::max(unit, 0.0F);
    return units;
}

Forecast Network::forecast(const Row& hidden, std::size_t stacks_built) const {
    // The weights need only tell how a position differs from the usual one.
    const auto usual_turns = static_cast<float>(2 * (stacks_to_win - stacks_built));
    return {usual_turns + dot(hidden, rows[turns_rows + stacks_built]), dot(hidden, rows[saving_rows + stacks_built])};
}

const Network& fitted_network() {
    static const Network network = [] {
        Network read;
        for (std::size_t at = 0; at < grains.size(); ++at) {
            read.rows[at / Network::width][at % Network::width] = static_cast<float>(grains[at]) * Network::grain;
        }
        return read;
    }();
    return network;
}

}  // namespace gamenight::kilta::ai
