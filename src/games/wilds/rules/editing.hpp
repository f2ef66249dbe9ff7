#pragma once

#include "games/wilds/rules/event.hpp"
#include "games/wilds/rules/refusal.hpp"

namespace gamenight::wilds {

Verdict check(const Table& table, const Edit& edit);

/// Makes an edit, or refuses it and changes nothing. The rules then take over: a climber with no hold falls, a full
/// track defeats, and the last crystal wins.
Verdict apply(State& state, const Edit& edit, Events* events);

template <class AnyClimber>
auto& pile_of(AnyClimber& climber, Pile pile) {
    return pile == Pile::hand ? climber.hand : pile == Pile::deck ? climber.deck : climber.discard;
}

}  // namespace gamenight::wilds
