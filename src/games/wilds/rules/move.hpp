#pragma once

#include <optional>
#include <variant>

#include "core/fixed_vector.hpp"
#include "games/wilds/rules/step.hpp"

namespace gamenight::wilds {

enum class Verb : std::uint8_t {
    // The six actions, in the order of Action.
    climb,
    jump,
    glide,
    strike,
    rest,
    mend,
    // The rest of a turn.
    start,
    activate,
    end,
    refill,
    refill_all,
    fall,
    // At any time.
    skill,
    ability,
    let_go,
    pick,
    eat,
    throw_mushroom,
};

constexpr bool is_action(Verb verb) {
    return verb <= Verb::mend;
}

constexpr bool is_anytime(Verb verb) {
    return verb >= Verb::skill;
}

constexpr Action action_of(Verb verb) {
    return static_cast<Action>(verb);
}

/// What a step asks for.
using Argument = std::variant<Seat, Space>;

struct Move {
    Verb verb{};
    Seat seat{};
    std::optional<Space> to{};
    int amount = 0;                                    // of a strike
    FixedVector<std::uint8_t, max_cards> items{};      // places in the hand, or among the mushrooms carried
    FixedVector<Argument, 2 * max_steps> arguments{};  // for the steps in order, or whom a mushroom is thrown to
    std::optional<Focus> focus{};

    bool operator==(const Move&) const = default;
};

constexpr Move move_with(Verb verb, Seat seat, std::size_t item) {
    return {.verb = verb, .seat = seat, .items = {static_cast<std::uint8_t>(item)}};
}

}  // namespace gamenight::wilds
