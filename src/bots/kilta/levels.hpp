// How each level picks the move of the seat that must decide. Without `may_play`, it plays no technique.
#pragma once

#include "kilta/view.hpp"

namespace gamenight::kilta::ai {

/// A kind of move, then its arguments. Every legal move can come out.
Move random_move(const Table& table, bool may_play, Random& random);

/// The yardstick that the other levels are measured by. A stored transcript keeps it from changing.
Move easy_move(const Table& table);

}  // namespace gamenight::kilta::ai
