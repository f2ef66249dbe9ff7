// What the players may do now, in words.
#pragma once

#include "games/wilds/composer/composer.hpp"

namespace gamenight::wilds {

/// The decision that the turn is waiting for.
struct TurnPrompt {
    Seat seat;
    std::string instruction;
    std::vector<Offer> offers;  // without the spaces, and without what the climbers hold
};

TurnPrompt prompt_for(const TableView& table, WildsComposer& composer);

std::string space_id(Space space);

/// Going to a space, or aiming at it. One that cannot be chosen gets its words only if `explains`, which takes time.
Offer space_offer(const TableView& table, WildsComposer& composer, Space space, bool explains);

/// Aiming at a climber, if the composer is asking for one and this one will do.
std::optional<Offer> target_offer(WildsComposer& composer, Seat seat);

/// The hardest useful strike at the crystal that the mover stands on, if there is one.
std::optional<Offer> crystal_offer(const TableView& table, WildsComposer& composer);

/// Picking a mushroom, if this climber can.
std::optional<Offer> pick_offer(const TableView& table, WildsComposer& composer, Seat seat);

}  // namespace gamenight::wilds
