#pragma once

#include <algorithm>
#include <array>

#include "games/kilta/rules/rules.hpp"
#include "games/kilta/rules/setup.hpp"

namespace gamenight::kilta::ai {

/// The bots' fitting never meets these, so their strength with them shows how they play a pack's cards.
inline constexpr std::array<std::string_view, 2> sets_left_out{"ravens", "cranes"};

/// Two players and any three of the other sets, at the first decision.
inline State game_to_learn_from(const Content& content, Random& random) {
    const auto is_left_out = [&](SetId set) { return std::ranges::count(sets_left_out, content.sets[set].id) > 0; };
    Setup setup;
    do {
        setup.sets = random_sets(content, min_players, random, Boxes::all);
    } while (std::ranges::any_of(setup.sets, is_left_out));
    State state = new_game(content, setup, random.next_seed());
    open_turn(state, nullptr);
    return state;
}

}  // namespace gamenight::kilta::ai
