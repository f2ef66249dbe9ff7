// The `easy` level: it heads for the nearest crystal, rests and mends when it must, and pays no heed to skills or
// threats.
#pragma once

#include "bots/advice.hpp"
#include "bots/wilds/atlas.hpp"
#include "wilds/move.hpp"

namespace gamenight::wilds::ai {

bots::Advice<Move> easy_advice(const Table& table, Seat seat, Atlas& atlas);

}  // namespace gamenight::wilds::ai
