// Lists legal moves, every climber's anytime moves among them. Moves that differ only in the order of cards, or in
// which of two like cards they name, come once. Each function returns false if it was stopped.
#pragma once

#include <vector>

#include "core/game.hpp"
#include "games/wilds/rules/move.hpp"
#include "games/wilds/rules/refusal.hpp"
#include "games/wilds/rules/state.hpp"

namespace gamenight::wilds {

using Visitor = MoveVisitor<Move>;

bool for_each_move(const Table& table, const Visitor& visit);
bool for_each_move(const Table& table, Seat seat, Verb verb, const Visitor& visit);

/// The legal moves that an anytime move can become when its remaining arguments are added.
bool for_each_completion(const Table& table, const Move& draft, const Visitor& visit);

/// Why no way of finishing an anytime move is legal, if none is.
Verdict check_draft(const Table& table, const Move& draft);

/// The arguments that could come next and still lead to a legal move. None, when the move is whole.
std::vector<Argument> next_arguments(const Table& table, const Move& draft);

}  // namespace gamenight::wilds
