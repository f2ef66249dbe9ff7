#include "core/random.hpp"

#include <pcg_random.hpp>

namespace gamenight {
namespace {

/// Opens up the engine's one word of state, which positions carry.
class Engine : public pcg32_oneseq {
public:
    explicit Engine(std::uint64_t state) { state_ = state; }
    std::uint64_t state() const { return state_; }
};

/// Neighbouring seeds must not start at neighbouring states.
std::uint64_t scramble(std::uint64_t value) {
    return pcg64_oneseq_once_insecure(value)();
}

}  // namespace

Random::Random(std::uint64_t seed, std::uint64_t stream) : state_(scramble(scramble(seed) + stream)) {}

Random Random::resume(std::uint64_t state) {
    Random random;
    random.state_ = state;
    return random;
}

std::size_t Random::below(std::size_t bound) {
    Engine engine(state_);
    const auto limit = static_cast<std::uint32_t>(bound);
    // The library's bounded draw divides twice, to reject some numbers below the bound. Hardly any is that small.
    std::uint32_t drawn = engine();
    if (drawn < limit) {
        engine = Engine(state_);
        drawn = engine(limit);
    }
    drawn %= limit;
    state_ = engine.state();
    return drawn;
}

std::uint64_t Random::next_seed() {
    constexpr std::size_t high = 1U << 26U;
    constexpr std::size_t low = 1U << 27U;
    const std::uint64_t upper = below(high);
    return upper * low + below(low);
}

}  // namespace gamenight
