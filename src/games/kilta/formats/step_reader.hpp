// Reads lists of steps, with the keys that `block_facts` gives them.
#pragma once

#include "games/kilta/formats/value_reader.hpp"

namespace gamenight::kilta {

inline constexpr std::size_t max_steps = 16;  // in one list

/// There may be none, and they may wait. `values` must be the reader for these `rules`.
Steps read_technique_steps(const Field& list, ValueReader& values, Rules& rules);
/// There must be one, and none may wait.
Steps read_ability_steps(const Field& list, ValueReader& values, Rules& rules);

}  // namespace gamenight::kilta
