// What makes `hard` look further: it tries the best ways to play a turn against the turns that could follow.
#pragma once

#include <span>

#include "core/work_budget.hpp"
#include "games/wilds/bots/turn_search.hpp"

namespace gamenight::wilds::ai {

/// The line that comes out best over several deals, when the next turns are played quickly.
const Line& best_in_the_long_run(std::span<const Line> lines, Workload& workload, Random& random, WorkBudget& budget);

}  // namespace gamenight::wilds::ai
