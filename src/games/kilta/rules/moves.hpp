// Lists legal moves. Moves that differ only in the order of cards, or in which of two twins they name, come once.
// A hand of 15 has 32,768 discards, so nothing here builds a list. Each function returns false if it was stopped.
#pragma once

#include "core/game.hpp"
#include "core/work_budget.hpp"
#include "games/kilta/rules/move.hpp"
#include "games/kilta/rules/state.hpp"

namespace gamenight::kilta {

using Visitor = MoveVisitor<Move>;

bool for_each_move(const Table& table, const Visitor& visit);
bool for_each_move(const Table& table, Verb verb, const Visitor& visit);
bool for_each_purchase(const Table& table, Slot slot, const Visitor& visit);

/// As many as the budget reaches. It is for the caller to know that a stack may be built now.
bool for_each_build(const Table& table, WorkBudget& budget, const Visitor& visit);

}  // namespace gamenight::kilta
