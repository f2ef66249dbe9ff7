// A technique's steps. A step that needs an answer sets the question and stops; the technique stays in the state.
#pragma once

#include "games/kilta/rules/dealer.hpp"

namespace gamenight::kilta {

/// Takes the card from the hand and puts it in play.
void begin_technique(Dealer& dealer, const Move& play);

/// Runs steps until one asks something or none is left, and then discards the card. Only the first step reads `move`.
void run_technique(Dealer& dealer, const Move& move);

/// The step that the pending question belongs to.
const Step& asking_step(const Table& table);

}  // namespace gamenight::kilta
