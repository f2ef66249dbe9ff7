#pragma once

#include <vector>

#include "wilds/refusal.hpp"
#include "wilds/state.hpp"

namespace gamenight::wilds {

struct Role {
    CharacterId character{};
    ClassId climber_class{};
};

struct Setup {
    GiantId giant{};
    std::vector<Role> climbers{};
    Difficulty difficulty = Difficulty::normal;
};

Verdict check_setup(const Content& content, const Setup& setup);

/// The start of a game, from a set-up that `check_setup` accepts. The climbers are yet to be placed.
State new_game(const Content& content, const Setup& setup, std::uint64_t seed);

/// Up to `count` climbers, no two with the same character or class.
std::vector<Role> random_roles(const Content& content, std::size_t count, Random& random);

/// The same party against the same giant, at the difficulty that this position starts from.
Setup rematch(const Table& opening);

}  // namespace gamenight::wilds
