// Packs that nobody designed, made from the facts of every block.
#pragma once

#include "games/kilta/rules/state.hpp"
#include "json/json.hpp"

namespace gamenight::test {

/// Two sets, `alpha` and `beta`, with a money counter, a shared one and a die. The reader accepts it.
Json random_pack(std::uint64_t seed);

/// A game with both sets, in which every player starts with several of their cards.
kilta::State opening_with_random_sets(const kilta::Content& content, Random& random);

}  // namespace gamenight::test
