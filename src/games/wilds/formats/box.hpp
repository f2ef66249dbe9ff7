// The numbers that somebody's own box of Wilds may correct.
#pragma once

#include <array>
#include <string_view>

#include "games/wilds/rules/giant.hpp"

namespace gamenight::wilds {

struct RuleNumber {
    std::string_view key;
    int Rules::*member;
    int lowest = 0;
    int highest = max_amount;
};

inline constexpr auto rule_numbers = std::to_array<RuleNumber>({
    {"climb_cost", &Rules::climb_cost, 1},
    {"jump_cost", &Rules::jump_cost, 1},
    {"rest_cost", &Rules::rest_cost},
    {"mend_cost", &Rules::mend_cost},
    {"empty_hand_ap", &Rules::empty_hand_ap},
    {"hand_size", &Rules::hand_size, 1, 10},
    {"track_length", &Rules::track_length, 1},
    {"mushroom_limit", &Rules::mushroom_limit, 0, max_carried},
    {"throw_range", &Rules::throw_range},
});

inline constexpr std::size_t longest_rage_track = 16;

}  // namespace gamenight::wilds
