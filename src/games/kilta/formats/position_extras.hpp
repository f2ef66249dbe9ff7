// The fields of a position that only some sets need: counters, waiting cards, changes and what is known of the market
// deck.
#pragma once

#include "games/kilta/rules/state.hpp"
#include "json/field.hpp"

namespace gamenight::kilta {

/// When the players and the piles have been read.
void read_extras(const Field& position, State& state);
/// Adds only those that say something.
void write_extras(const State& state, Json& position);

/// Whether a position can say all that there is to say of the table.
bool is_between_actions(const Table& table);

/// "all", or a list of seats.
SeatSet read_knowers(const Field& field, std::size_t seat_count);
Json write_knowers(SeatSet seats, std::size_t seat_count);

}  // namespace gamenight::kilta
