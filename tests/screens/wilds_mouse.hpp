// Makes a given move by clicking, as a player would. The move is played in `game` too, which so mirrors the screen.
#pragma once

#include "screens/desk.hpp"

namespace gamenight::test {

void click_move(Desk& desk, session::Session<Wilds>& game, const wilds::Move& move);

}  // namespace gamenight::test
