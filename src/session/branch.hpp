// Looking back on a game, and going on from some point of it.
#pragma once

#include "session/session.hpp"

namespace gamenight::session {

/// Whether the players still hide things from each other, as they do until a game of Kilta has ended.
template <Game G>
bool keeps_secrets(const Session<G>& game);

/// The game with every hand open that a replay may show: all of them, or only that of one person among bots.
template <Game G>
Session<G> opened_for_replay(Session<G> game);

/// A new game that goes on from this entry. So that it gives away no secrets, one that keeps any goes on from the
/// start of that turn, with the hidden cards dealt afresh. If all were bots, a person takes the seat that is to move.
template <Game G>
Session<G> branch_at(Session<G> game, std::size_t entry, Random& random);

/// The entry with which the turn of this one began.
template <Game G>
std::size_t start_of_turn(const History<G>& history, std::size_t entry) {
    while (!history[entry].begins_turn) --entry;
    return entry;
}

}  // namespace gamenight::session
