// The `easy` level: it heads for the nearest crystal, rests and mends when it must, and pays no heed to skills or
// threats.
#pragma once

#include "bots/advice.hpp"
#include "bots/wilds/atlas.hpp"
#include "wilds/move.hpp"

namespace gamenight::bots {

Advice<wilds::Move> easy_advice(const wilds::Table& table, Seat seat, Atlas& atlas);

}  // namespace gamenight::bots
