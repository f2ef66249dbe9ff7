// The `random` level. It picks a kind of move and then its arguments, so forty leaps do not crowd out one rest.
#pragma once

#include <optional>

#include "games/wilds/rules/move.hpp"
#include "games/wilds/rules/state.hpp"

namespace gamenight::wilds::ai {

/// Any legal move of the seat that is to move.
Move random_move(const Table& table, Seat seat, Random& random);

/// Any anytime move of another seat, or none if the kind that it picked has no legal move.
std::optional<Move> random_interjection(const Table& table, Seat seat, Random& random);

}  // namespace gamenight::wilds::ai
