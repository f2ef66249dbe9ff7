#pragma once

#include "games/kilta/rules/game.hpp"

namespace gamenight::test {

kilta::State random_opening(const kilta::Content& content, Random& random);

/// It picks a kind of move first. Picking evenly among all moves would do little but discard.
kilta::Move random_move(const kilta::Table& table, Random& random);

}  // namespace gamenight::test
