#pragma once

#include "core/game.hpp"
#include "games/kilta/rules/state.hpp"

namespace gamenight::kilta {

/// The table with no_card for every card that the viewer does not know. Others' hands list their known cards first.
struct View : Table {
    Viewer viewer;
    OpenPile own_deck;  // what the unknown cards of the viewer's deck are, sorted; planted ones are not among them
    OpenPile unseen;    // what all other unknown cards are, sorted

    bool operator==(const View&) const = default;
};

View view(const State& state, const Viewer& viewer);

/// A state that looks like this to the viewer, with the unknown cards and all chance drawn from `random`.
State deal(const View& seen, Random& random);

}  // namespace gamenight::kilta
