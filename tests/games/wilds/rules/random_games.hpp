#pragma once

#include "games/wilds/rules/game.hpp"

namespace gamenight::test {

wilds::State random_opening(const wilds::Content& content, Random& random);

/// It picks a kind of move first. Picking evenly among all moves would do little but discard.
wilds::Move random_move(const wilds::Table& table, Random& random);

}  // namespace gamenight::test
