#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "kilta/types.hpp"

namespace gamenight::kilta {

/// The totals that cards of one set can make, for all sets at once, as far as the highest stack.
class SetTotals {
public:
    void add(SetId set, int value) {
        by_set_[index(set)] = with(by_set_[index(set)], value);
        of_any_set_ |= by_set_[index(set)];
    }

    /// The largest that is no more than `limit`, or 0.
    int best_up_to(int limit) const { return best_of(of_any_set_, limit); }

    /// The same, were one more card added.
    int best_up_to(int limit, SetId set, int value) const {
        return best_of(of_any_set_ | with(by_set_[index(set)], value), limit);
    }

private:
    static std::uint8_t with(std::uint8_t totals, int value) {
        if (value > static_cast<int>(stacks_to_win)) return totals;
        return static_cast<std::uint8_t>(totals | (totals * 2U + 1U) << value >> 1U);
    }

    static int best_of(unsigned totals, int limit) {
        return static_cast<int>(std::bit_width(totals & ((1U << limit) - 1)));
    }

    static_assert(stacks_to_win <= 8);

    // The lowest bit stands for a total of 1.
    std::array<std::uint8_t, 256> by_set_{};
    unsigned of_any_set_ = 0;
};

}  // namespace gamenight::kilta
