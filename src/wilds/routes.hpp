// Where a climber can go and what it would cost. It reads only what everyone can see.
#pragma once

#include <vector>

#include "wilds/move.hpp"
#include "wilds/refusal.hpp"
#include "wilds/state.hpp"

namespace gamenight::wilds {

/// What some moves would do to one climber.
struct Toll {
    int damage = 0;
    int blight = 0;
    int grip = 0;
    bool falls = false;
    bool defeated = false;
    bool threatened = false;  // the revealed threat would hit them there
};

struct Route {
    Space to;
    int ap = 0;
    std::vector<Move> moves;
    Toll toll;
};

/// Every space that the seat can reach by `start`, `jump`, `glide` or `fall`, or by a run of climbs. A run is the
/// cheapest there is, and of those the least harmful.
std::vector<Route> routes(const Table& table, Seat seat, Verb verb);

/// Why the seat can go nowhere by `climb`, `jump` or `glide`, if it cannot.
Verdict check_any_destination(const Table& table, Seat seat, Verb verb);

/// The lines of the revealed threat that would hit this climber as things stand.
Steps lines_hitting(const Table& table, Seat seat);

}  // namespace gamenight::wilds
