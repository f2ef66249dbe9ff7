#pragma once

#include "games/wilds/rules/effects.hpp"

namespace gamenight::wilds {

/// Shuffles the giant's threats into a new row, and enrages this many from the left.
void deal_threats(State& state, int enraged);

/// Marks the spaces that the leftmost threat aims at.
void reveal_threat(Effects& effects);

/// Whom a line of the revealed threat would hit as things stand, in turn order.
Seats victims_of(const Table& table, const Step& line);

void resolve_threat(Effects& effects);

/// The spaces that this side would mark if it came up now, on that climber's turn.
SpaceSet marks_of(const Table& table, const ThreatSide& side, Seat active);

/// Visits the giant's steps for a trigger, and then each mutation's.
void for_each_owner_of(const Table& table, Trigger trigger, const auto& visit) {
    visit(table.giant().steps_at(trigger), std::optional<MutationId>());
    for (const MutationId id : table.mutations)
        visit(table.content->mutations[id].triggers[index(trigger)], std::optional(id));
}

/// Does those steps. `self` and `origin` are who set them off, and where.
void set_off(Effects& effects, Trigger trigger, Seat self, std::optional<Space> origin = std::nullopt);

}  // namespace gamenight::wilds
