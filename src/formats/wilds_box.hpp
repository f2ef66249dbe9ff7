// Somebody's own copy of Wilds: the numbers that it may correct, and its mushrooms and injuries.
#pragma once

#include "formats/field.hpp"
#include "wilds/giant.hpp"

namespace gamenight::formats {

struct RuleNumber {
    std::string_view key;
    int wilds::Rules::*member;
    int lowest = 0;
    int highest = wilds::max_amount;
};

inline constexpr auto rule_numbers = std::to_array<RuleNumber>({
    {"climb_cost", &wilds::Rules::climb_cost, 1},
    {"jump_cost", &wilds::Rules::jump_cost, 1},
    {"rest_cost", &wilds::Rules::rest_cost},
    {"mend_cost", &wilds::Rules::mend_cost},
    {"empty_hand_ap", &wilds::Rules::empty_hand_ap},
    {"hand_size", &wilds::Rules::hand_size, 1, 10},
    {"track_length", &wilds::Rules::track_length, 1},
    {"mushroom_limit", &wilds::Rules::mushroom_limit, 0, wilds::max_carried},
    {"throw_range", &wilds::Rules::throw_range},
});

inline constexpr std::size_t longest_rage_track = 16;

/// The definitions with the box's rules laid over theirs key by key, and its lists in place of theirs.
Json definitions_in(const Field& box, Json definitions);

}  // namespace gamenight::formats
