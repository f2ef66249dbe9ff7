// The sets in a game, and the counters that come with them.
#pragma once

#include "games/kilta/rules/state.hpp"

namespace gamenight::kilta {

/// Notes the sets of the cards on the table and their counters, if any of them is lively or some are noted already.
void note_sets(Table& table);
/// The same in any case.
void make_lively(Table& table);

/// One that the game does not have stands at its start.
int value_of(const Table& table, CounterId counter, Seat seat);
/// Stops or wraps at the counter's bounds. Returns the new value.
int set_counter(Table& table, CounterId counter, Seat seat, int value);
/// How much can be taken from it.
inline int spendable(const Table& table, CounterId counter, Seat seat) {
    return value_of(table, counter, seat) - std::max(0, table.content->counter(counter).least);
}

int money_of(const Table& table, Seat seat);

/// The most that a fixed roll can be: the number on a face, or the place of a face that has a word.
int highest_roll(const Table& table);

}  // namespace gamenight::kilta
