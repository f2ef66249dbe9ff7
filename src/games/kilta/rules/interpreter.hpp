// Runs the steps of techniques and abilities, one at a time. A step that needs an answer sets the question and stops.
#pragma once

#include "games/kilta/rules/abilities.hpp"
#include "games/kilta/rules/dealer.hpp"

namespace gamenight::kilta {

/// Takes the card from the hand and puts it in play, with what the move names as its first answers.
void begin_technique(Dealer& dealer, const Move& play);
/// A free use, in the hand or outside it.
void begin_use(Dealer& dealer, const Move& use);
/// Starts a trigger or wakes a waiting card, or asks their owner which. Returns false if none is due.
bool begin_due_run(Dealer& dealer);
void begin_due_run(Dealer& dealer, const Run& due);

/// Takes the newest run one step on.
void take_step(Dealer& dealer);

}  // namespace gamenight::kilta
