// One player's cards as they will lie after a change, and the odds that the next hand makes the next stack.
#pragma once

#include "games/kilta/bots/features.hpp"

namespace gamenight::kilta::ai {

/// The order of a deck is never looked at.
struct Prospect {
    Prospect(const Table& table, Seat seat, const Change& change, Moment moment);

    int stack = 1;  // the next one
    Stack newest_stack;
    OpenPile sure;  // to be in the next hand: the cards kept, and a pile that will be drawn to its end
    OpenPile pool;  // the pile that the other draws come from
    OpenPile rest;  // the discard pile, unless it will be shuffled in
    int draws = 0;  // from the pool
    int new_junk = 0;
    bool reshuffles = false;

    float chance_of_each_in_pool() const {
        return static_cast<float>(draws) / static_cast<float>(std::max<std::size_t>(pool.size(), 1));
    }
};

struct Odds {
    float of_building = 0;
    int gap = 0;                  // the least that the sure cards lack of the stack
    int cheapest_filler = 0;      // the price of a market card with which they make it, or 0
    std::size_t leading_kin = 0;  // the one with that gap
};

/// Exact for plain cards. For those that copy or bend the rules it is a guess from how the table lies now.
Odds odds_of(const Prospect& prospect, const CardNotes& notes, const Table& table, Seat seat);

}  // namespace gamenight::kilta::ai
