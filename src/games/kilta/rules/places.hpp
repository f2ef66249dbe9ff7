// Finds cards in any of the table's places alike.
#pragma once

#include "games/kilta/rules/state.hpp"

namespace gamenight::kilta {

/// no_card if there is none there, or the viewer does not know it.
CardId card_at(const Table& table, const Located& where);

/// Who knows which card that is.
SeatSet knowers_of(const Table& table, const Located& where);

/// From the top of a pile, and from the first of a hand, a stall or the market.
Locations cards_in(const Table& table, Place place);
Locations cards_in_newest_stack(const Table& table, Seat owner);

/// How many more cards it can take. A full hand discards what does not fit, and so has no limit.
std::size_t room_in(const Table& table, Place place);

/// Where a named card lies now, unless it has left its place. It is none of those that are `taken`.
std::optional<Located> find_again(const Table& table, CardId id, const Located& last, const Locations& taken = {});

/// Keeps `other` pointing at its card when the card at `gone` is lifted.
void close_gap(const Located& gone, Located& other);

}  // namespace gamenight::kilta
