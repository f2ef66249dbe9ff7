#pragma once

#include "games/kilta/rules/event.hpp"
#include "games/kilta/rules/refusal.hpp"
#include "games/kilta/rules/state.hpp"

namespace gamenight::kilta {

/// A pile from its top down, or a hand or a stack from its first card.
std::vector<CardId> cards_at(const Table& table, Spot spot);

/// Makes an edit, or refuses it and changes nothing.
Verdict apply(State& state, const Edit& edit, Events* events);

}  // namespace gamenight::kilta
