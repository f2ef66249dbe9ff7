#pragma once

#include "wilds/effects.hpp"

namespace gamenight::wilds {

/// Shuffles the giant's threats into a new row, and enrages this many from the left.
void deal_threats(State& state, int enraged);

/// Marks the spaces that the leftmost threat aims at.
void reveal_threat(Effects& effects);

/// Whom a line of the revealed threat would hit as things stand, in turn order.
Seats victims_of(const Table& table, const Step& line);

void resolve_threat(Effects& effects);

}  // namespace gamenight::wilds
