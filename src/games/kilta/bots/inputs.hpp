// What hard's network is told about one player: normal's features, the roles of their cards, and some measures more.
#pragma once

#include "games/kilta/bots/features.hpp"
#include "games/kilta/bots/roles.hpp"

namespace gamenight::kilta::ai {

enum class Measure : std::uint8_t {
    to_act,
    // The next hand.
    build_chance,
    gap_1,  // what its sure cards lack of the next stack
    gap_2,
    gap_3,
    gap_4,
    gap_5_or_more,
    filler_for_sale,
    filler_affordable,
    draws,
    reshuffles,
    new_junk,
    // The hands after it.
    deck_left,
    animal_value_left,
    lead_value_left,
    discards,
    // The stacks to come, if the cards owned were shared out among them.
    covers_next,
    covers_second,
    stacks_uncovered,
    value_uncovered,
    second_set_value,
    // The table.
    best_in_newest_stack,
    market_value,
    lead_value_for_sale,
    best_in_rival_stalls,
    count,
};

// Where each group of inputs begins.
inline constexpr std::size_t stack_inputs = 0;
inline constexpr std::size_t feature_inputs = stack_inputs + stacks_to_win;
inline constexpr std::size_t measure_inputs = feature_inputs + index(Feature::count);
inline constexpr std::size_t hand_role_inputs = measure_inputs + index(Measure::count);
inline constexpr std::size_t owned_role_inputs = hand_role_inputs + index(Role::count);
inline constexpr std::size_t input_count = owned_role_inputs + index(Role::count);

/// An input that is not zero. Most are, and fitting keeps millions of the others.
struct Signal {
    static constexpr float unit = 64;

    std::uint8_t input = 0;
    std::uint8_t strength = 0;
};

struct Inputs {
    std::size_t stacks_built = 0;
    FixedVector<Signal, input_count> signals;
};

Inputs inputs_for(const Surveyor& surveyor, const Change& change, Moment moment);

}  // namespace gamenight::kilta::ai
