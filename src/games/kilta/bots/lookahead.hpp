#pragma once

#include "games/kilta/bots/judge.hpp"

namespace gamenight::kilta::ai {

/// Plays a move, the rest of its turn, a reply by each opponent and the mover's next action, and gives the mover's
/// chance to win from there. No techniques are played after the move: what they would save is forecast.
float chance_after(const State& start, const Move& move, const Judge& judge);

/// How much a turn gained adds to the chance to win an even race, with this many turns left for each side.
float chance_per_turn(float turns_left);

}  // namespace gamenight::kilta::ai
