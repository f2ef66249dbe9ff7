// Whole climbs, played by bots.
#pragma once

#include <functional>
#include <vector>

#include "games/wilds/rules/event.hpp"
#include "games/wilds/rules/setup.hpp"
#include "sim/advice.hpp"

namespace gamenight::wilds {

/// A climb that goes on for longer is unfinished.
inline constexpr int max_climb_turns = 200;

struct Climb {
    enum class Outcome : std::uint8_t { won, lost, unfinished };

    Outcome outcome = Outcome::unfinished;
    int turns = 0;
    int moves = 0;
    sim::Reason cause{};  // of a lost climb: what defeated the first climber. It is worded like a bot's reason.
};

/// What a caller may want to learn on the way.
struct ClimbWatch {
    /// Gains the thread's CPU time for each decision that had more than one legal move, the offers before it included.
    std::vector<double>* decision_seconds = nullptr;

    /// Called after each move, with the state before it.
    std::function<void(const State&, const sim::Advice<Move>&, const Events&)> on_move{};
};

/// Plays `new_game(content, setup, seed)` with a bot in every seat. Before each decision, every other bot is offered
/// one anytime move, in turn order.
Climb play_climb(const Content& content, const Setup& setup, sim::Level level, std::uint64_t seed,
                 const ClimbWatch& watch = {});

/// The same game with nothing but the rules at work: the seat that is to move plays at random, with no views, events,
/// offers to the others or second check of a move. It gives no cause.
Climb play_random_climb(const Content& content, const Setup& setup, std::uint64_t seed);

}  // namespace gamenight::wilds
