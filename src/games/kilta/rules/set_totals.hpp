#pragma once

#include <bit>
#include <cstdint>

#include "core/fixed_vector.hpp"
#include "games/kilta/rules/types.hpp"

namespace gamenight::kilta {

/// The totals that cards of one set can make, for all sets at once, as far as the highest stack.
class SetTotals {
public:
    /// A card that counts as its value, or as up to `stretch` more or less.
    void add(SetId set, int value, int stretch = 0) {
        Entry* entry = entries_.begin();
        while (entry != entries_.end() && entry->set != set) ++entry;
        if (entry == entries_.end()) entries_.push_back({set});
        const std::uint8_t before = entry->totals;
        for (int bent = std::max(0, value - stretch); bent <= value + stretch; ++bent)
            entry->totals |= with(before, bent);
        of_any_set_ |= entry->totals;
    }

    /// A card that goes with any set. These must come last.
    void add_to_all(int value) { of_any_set_ = with(of_any_set_, value); }

    /// The largest that is no more than `limit`, or 0.
    int best_up_to(int limit) const { return best_of(of_any_set_, limit); }

    /// The same, were one more card added.
    int best_up_to(int limit, SetId set, int value) const {
        std::uint8_t of_set = 0;
        for (const Entry& entry : entries_) of_set |= entry.set == set ? entry.totals : std::uint8_t{0};
        return best_of(of_any_set_ | with(of_set, value), limit);
    }

private:
    struct Entry {
        SetId set{};
        std::uint8_t totals = 0;  // the lowest bit stands for a total of 1
    };

    static std::uint8_t with(std::uint8_t totals, int value) {
        if (value > static_cast<int>(stacks_to_win)) return totals;
        return static_cast<std::uint8_t>(totals | (totals * 2U + 1U) << value >> 1U);
    }

    static int best_of(unsigned totals, int limit) {
        return static_cast<int>(std::bit_width(totals & ((1U << limit) - 1)));
    }

    static_assert(stacks_to_win <= 8);

    FixedVector<Entry, UINT8_MAX> entries_;
    std::uint8_t of_any_set_ = 0;
};

}  // namespace gamenight::kilta
