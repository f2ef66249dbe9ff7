// A hand's progress is the largest total of printed values, at most the next stack's number, that one set makes.
#pragma once

#include <bit>

#include "kilta/state.hpp"

namespace gamenight::kilta::ai {

/// The totals that some cards can make between them.
class Totals {
public:
    constexpr void add(int value) { bits_ |= value <= highest ? static_cast<std::uint16_t>(bits_ << value) : 0U; }
    constexpr bool has(int total) const { return total >= 0 && ((bits_ >> total) & 1) != 0; }
    constexpr int best_up_to(int limit) const {
        return static_cast<int>(std::bit_width(bits_ & ((2U << limit) - 1))) - 1;
    }

private:
    static constexpr int highest = 15;

    std::uint16_t bits_ = 1;
};

/// Some of the active player's hand cards, a bit for each.
using HandMask = std::uint32_t;

HandMask hand_cards_in(const Picks& picks);

/// The progress of the active player's hand, without the cards that are `gone` and with the one `gained`.
int progress(const Table& table, HandMask gone = 0, CardId gained = no_card);

}  // namespace gamenight::kilta::ai
