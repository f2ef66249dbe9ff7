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

/// The start of a game, from a set-up that `check_setup` accepts.
State new_game(const Content& content, const Setup& setup, std::uint64_t seed);

std::vector<SetId> random_sets(const Content& content, std::size_t players, Random& random);

/// Sets for a quick start: the gentlest that there are.
std::vector<SetId> starter_sets(const Content& content, std::size_t players);

/// The sets of the cards on this table, for a game whose set-up was not kept.
Setup setup_suggested_by(const Table& table);

/// The same table again, with one of the losers starting.
Setup rematch(Setup setup, const Table& finished, Random& random);

}  // namespace gamenight::kilta
