#pragma once

#include <vector>

#include "games/wilds/rules/refusal.hpp"
#include "games/wilds/rules/state.hpp"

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

/// For a climb whose set-up was not kept: the hardest difficulty that could start from this position.
Setup setup_suggested_by(const Table& opening);

/// The same party against the same giant.
inline Setup rematch(Setup setup, const Table& /*finished*/, Random& /*random*/) {
    return setup;
}

}  // namespace gamenight::wilds
