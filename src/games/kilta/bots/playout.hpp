// Whole games of Kilta, played by bots.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "games/kilta/rules/state.hpp"
#include "sim/advice.hpp"

namespace gamenight::kilta {

/// A game that goes on for longer is unfinished.
inline constexpr int max_playout_turns = 1000;

struct Playout {
    std::optional<Seat> winner;  // none if it is unfinished
    int turns = 0;
    int moves = 0;
};

/// What a caller may want to learn on the way.
struct PlayoutWatch {
    /// Told the thread's CPU time for each decision that had more than one legal move.
    std::function<void(Seat, double)> on_decision{};

    /// Called before each move.
    std::function<void(const State&, const sim::Advice<Move>&)> on_move{};
};

/// Plays on from `state` with a bot of the given level in each seat. The bots' streams come from the state's seed.
Playout play_out(State state, std::span<const sim::Level> seats, const PlayoutWatch& watch = {});

/// Plays the `random` level's moves with nothing but the rules at work: no views, reasons or second checks.
Playout play_out_randomly(State state);

}  // namespace gamenight::kilta
