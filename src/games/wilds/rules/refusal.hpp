#pragma once

#include <optional>

#include "core/game.hpp"

namespace gamenight::wilds {

/// Why a move is illegal. The rule's sentence says what the numbers mean.
struct Refusal {
    RuleId rule;
    int n = 0;
    int m = 0;

    bool operator==(const Refusal&) const = default;
};

/// Nothing, when the move is legal.
using Verdict = std::optional<Refusal>;

constexpr Refusal refuse(RuleId rule, int n = 0, int m = 0) {
    return {rule, n, m};
}

constexpr Verdict refuse_if(bool broken, RuleId rule, int n = 0, int m = 0) {
    return broken ? Verdict(refuse(rule, n, m)) : std::nullopt;
}

}  // namespace gamenight::wilds
