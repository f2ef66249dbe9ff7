// The `easy` level: it heads for the nearest crystal, rests and mends when it must, and pays no heed to skills or
// threats.
#pragma once

#include "games/wilds/bots/atlas.hpp"
#include "games/wilds/rules/move.hpp"
#include "sim/advice.hpp"

namespace gamenight::wilds::ai {

sim::Advice<Move> easy_advice(const Table& table, Seat seat, Atlas& atlas);

}  // namespace gamenight::wilds::ai
