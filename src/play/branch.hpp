// Looking back on a game, and going on from some point of it.
#pragma once

#include "play/session.hpp"

namespace gamenight::play {

/// Whether the players still hide things from each other.
bool keeps_secrets(const Session& game);

/// The game with every hand open that a replay may show: all of them, or only that of one person among bots.
Session opened_for_replay(Session game);

/// A new game that goes on from this entry. So that it gives away no secrets, one that keeps any goes on from the
/// start of that turn, with the hidden cards dealt afresh. If all were bots, a person takes the seat that is to move.
Session branch_at(Session game, std::size_t entry, Random& random);

/// With the people back in the seats that bots took over.
SeatConfigs seats_for_next_game(const Session& finished);

/// The next game at this table, with the same seats.
Session rematch_of(const Session& finished, Random& random);

}  // namespace gamenight::play
