#pragma once

#include <optional>
#include <string_view>

#include "games/kilta/rules/state.hpp"

namespace gamenight::kilta {

/// The first thing that is untrue of this state but must hold between moves.
std::optional<std::string_view> broken_invariant(const State& state);

}  // namespace gamenight::kilta
