// Works out from a card's blocks what play needs to know at once, so that blocks which a game lacks cost it no time.
#pragma once

#include "games/kilta/rules/content.hpp"

namespace gamenight::kilta {

/// Fills in the traits, the wants and where the abilities work.
void study(CardDefinition& card);
void study(Rules& set);

/// The step that is done first, within any plain lists of steps.
const Step& first_step(const Steps& steps);

/// Whether it only draws a set number of cards or gives an action, so that its order among its like cannot matter.
bool only_draws(const Step& step);

/// The payment that the steps begin with, without which they cannot be started. Null if there is none.
inline const Step* opening_cost(const Steps& steps) {
    const Step& first = steps.front();
    return first.block == Block::pay && !first.guard && first.by.kind == Who::Kind::you && !first.aim && !first.consults
               ? &first
               : nullptr;
}

}  // namespace gamenight::kilta
