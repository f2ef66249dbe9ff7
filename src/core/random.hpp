#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>

namespace gamenight {

/// One PCG stream. It gives the same numbers everywhere, which the standard distributions and std::shuffle do not.
class Random {
public:
    Random() = default;

    /// Streams of one seed are independent, so drawing from one never changes another.
    explicit Random(std::uint64_t seed, std::uint64_t stream = 0);

    template <std::size_t Count>
    static std::array<Random, Count> streams(std::uint64_t seed) {
        std::array<Random, Count> all;
        for (std::size_t stream = 0; stream < Count; ++stream) all[stream] = Random(seed, stream);
        return all;
    }

    static Random resume(std::uint64_t state);
    std::uint64_t state() const { return state_; }

    /// A number from 0 to `bound` − 1.
    std::size_t below(std::size_t bound);

    /// A seed for another generator. It fits in 53 bits, so any JSON reader keeps it whole.
    std::uint64_t next_seed();

    template <class Items>
    void shuffle(Items& items) {
        for (std::size_t left = items.size(); left > 1; --left) std::swap(items[left - 1], items[below(left)]);
    }

    template <class Items>
    const auto& pick(const Items& items) {
        return items[below(items.size())];
    }

    bool operator==(const Random&) const = default;

private:
    std::uint64_t state_ = 0;
};

}  // namespace gamenight
