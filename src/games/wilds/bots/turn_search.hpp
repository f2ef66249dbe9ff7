// A beam search through the rest of one turn.
#pragma once

#include <vector>

#include "core/work_budget.hpp"
#include "games/wilds/bots/appraisal.hpp"
#include "games/wilds/rules/event.hpp"
#include "games/wilds/rules/move.hpp"

namespace gamenight::wilds::ai {

/// A way to play a turn: these moves, and then nothing but what closes it.
struct Line {
    std::vector<Move> moves;
    State state;  // after the moves
    Points worth = 0;
};

struct Scope {
    std::size_t width = 1;  // how many lines go on from each depth, for each card in the slot
    std::size_t trips = 1;  // for the Shortlist
    std::size_t alike = 1;  // how many go on, in all, with the same left to spend
    std::size_t lines = 1;  // how many to return
    SeatSet helpers{};      // who may make anytime moves when they are not to move
    std::size_t offer = 1;  // how many seats after the mover the first of them sits who may still move before it
};

/// The best lines, the best first. No two leave the same card in the slot and the mover on the same space.
/// `start` must be a deal, never the true state. Each move tried costs a unit, and with the budget spent it returns the
/// best so far.
std::vector<Line> search_turn(const State& start, const Appraisal& appraisal, const Scope& scope, WorkBudget& budget);

/// Only the falls and the threat, where `apply` would go on into the next turn.
void play_out_threat(State& state, Events* events);

/// The move that takes a turn towards its end, when nothing else is worth doing: a fall, `end`, or the best refill.
Move closing_move(const Table& table, const Appraisal& appraisal);

}  // namespace gamenight::wilds::ai
