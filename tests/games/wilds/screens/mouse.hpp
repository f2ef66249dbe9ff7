// Makes a given move by clicking, as a player would. The move is played in `game` too, which so mirrors the screen.
#pragma once

#include "support/screens/desk.hpp"

namespace gamenight::test {

/// The members of a position that put this giant in this pose, with all its crystals, and with this threat
/// or else its first to come.
std::string whole_giant(std::string_view id, wilds::Pose pose = wilds::first_pose, std::string threat = "",
                        bool enraged = false);

void click_move(Desk& desk, TypedSession<Wilds>& game, const wilds::Move& move);

}  // namespace gamenight::test
