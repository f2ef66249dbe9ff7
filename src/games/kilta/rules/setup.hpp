#pragma once

#include <vector>

#include "games/kilta/rules/refusal.hpp"
#include "games/kilta/rules/state.hpp"

namespace gamenight::kilta {

struct Setup {
    std::size_t players = min_players;
    std::vector<SetId> sets{};
    std::optional<Seat> first{};  // random if none
};

constexpr std::size_t sets_needed(std::size_t players) {
    return players + 1;
}

Verdict check_setup(const Content& content, const Setup& setup);

/// Whether one player who got all the cards on offer could fill a stall. A game can be started even if not.
Verdict check_supply(const Content& content, const Setup& setup);

/// What one set brings to a game.
struct SetSupply {
    std::size_t cards = 0;
    int value = 0;  // of those that one player can get
};

SetSupply supply_of(const Content& content, SetId set, std::size_t players);

/// The values of all the stacks together.
inline constexpr int value_of_stall = static_cast<int>(stacks_to_win * (stacks_to_win + 1) / 2);

/// The start of a game, from a set-up that `check_setup` accepts.
State new_game(const Content& content, const Setup& setup, std::uint64_t seed);

/// A set that names no box of its own counts as one of the base box.
enum class Boxes : std::uint8_t { base, all };

/// These two pass over a set that is too large or too small for a game, while there are others.
std::vector<SetId> random_sets(const Content& content, std::size_t players, Random& random, Boxes boxes = Boxes::base,
                               const std::vector<SetId>& wanted = {});

/// Sets for a quick start: the gentlest that there are.
std::vector<SetId> starter_sets(const Content& content, std::size_t players);

/// The first of the sets that are picked, and others that go with it or with each other.
std::vector<SetId> suggested_sets(const Content& content, const Setup& setup, Random& random);

/// The sets of the cards on this table, for a game whose set-up was not kept.
Setup setup_suggested_by(const Table& table);

/// The same table again, with one of the losers starting.
Setup rematch(Setup setup, const Table& finished, Random& random);

}  // namespace gamenight::kilta
