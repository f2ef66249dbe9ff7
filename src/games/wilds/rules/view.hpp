#pragma once

#include "core/game.hpp"
#include "games/wilds/rules/state.hpp"

namespace gamenight::wilds {

/// Hands are open, so every seat has the same view. Everyone knows what the decks and the face-down threats hold but
/// not in what order, so those are sorted. Face-down mushrooms are `hidden_mushroom`.
struct View : Table {
    bool operator==(const View&) const = default;
};

View view(const State& state, const Viewer& viewer);

/// A state that looks like this, with what is hidden and all chance drawn from `random`.
State deal(const View& seen, Random& random);

/// One of each mushroom token there is.
std::vector<MushroomId> mushroom_supply(const Content& content);

}  // namespace gamenight::wilds
