// Games that have been played for a while, for the screens that look back on them.
#pragma once

#include "support/screens/desk.hpp"

namespace gamenight::test {

/// Four people with names as long as they can be, for whom easy bots make at most this many moves.
template <Game G>
TypedSession<G> played_game(std::size_t most_moves = 100000);

/// Writes the game's save, and the result if it has one, as the window would have. The desk starts again.
template <Game G>
void shelve(Desk& desk, const TypedSession<G>& game);

/// The name of the person in this seat of a `played_game`.
std::string long_name(Seat seat);

}  // namespace gamenight::test
