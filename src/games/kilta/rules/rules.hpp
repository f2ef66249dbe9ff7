// The course of a turn. Unlike the rulebook, a bonus action with an empty hand still waits for the pass.
#pragma once

#include "games/kilta/rules/event.hpp"
#include "games/kilta/rules/move.hpp"
#include "games/kilta/rules/refusal.hpp"
#include "games/kilta/rules/state.hpp"

namespace gamenight::kilta {

/// Starts play from a position, which describes the start of a turn.
void open_turn(State& state, Events* events);
/// Does whatever an edit has made due.
void resume_turn(State& state, Events* events);

/// Plays a move, or refuses it and changes nothing. `events` may be null.
Verdict apply(State& state, const Move& move, Events* events);

/// Plays a move that was generated for this very state, and so needs no second check. Returns how many
/// steps of cards it took.
int apply_legal(State& state, const Move& move, Events* events);

}  // namespace gamenight::kilta
