#pragma once

#include <optional>

#include "core/game.hpp"
#include "games/kilta/rules/types.hpp"

namespace gamenight::kilta {

/// Why a move is illegal. The rule's sentence says what the card and the numbers mean.
struct Refusal {
    RuleId rule;
    CardId card = no_card;
    int n = 0;
    int m = 0;
    std::optional<SetId> set{};

    bool operator==(const Refusal&) const = default;
};

/// Nothing, when the move is legal.
using Verdict = std::optional<Refusal>;

constexpr Refusal refuse(RuleId rule, int n = 0, int m = 0) {
    return {rule, no_card, n, m};
}

constexpr Refusal refuse(RuleId rule, CardId card, int n = 0) {
    return {rule, card, n};
}

}  // namespace gamenight::kilta
