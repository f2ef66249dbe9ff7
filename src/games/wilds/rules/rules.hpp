// The course of a turn: reveal, activate, resolve, refill.
#pragma once

#include "games/wilds/rules/effects.hpp"
#include "games/wilds/rules/move.hpp"
#include "games/wilds/rules/refusal.hpp"
#include "games/wilds/rules/state.hpp"

namespace gamenight::wilds {

/// Starts play from a position, which describes the start of a turn. Once everyone is placed, it reveals the threat.
void open_turn(State& state, Events* events);

/// Plays a move, or refuses it and changes nothing. `events` may be null.
Verdict apply(State& state, const Move& move, Events* events);

/// Plays a move that was generated for this very state, and so needs no second check.
void apply_legal(State& state, const Move& move, Events* events);

/// Goes on until somebody must decide. A defeated climber's turn is finished without them.
void carry_on(Effects& effects);

}  // namespace gamenight::wilds
