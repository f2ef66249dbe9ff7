// Where a climber can go and what it would cost. It reads only what everyone can see.
#pragma once

#include <map>
#include <span>
#include <vector>

#include "games/wilds/rules/forecast.hpp"
#include "games/wilds/rules/refusal.hpp"

namespace gamenight::wilds {

struct Route {
    int ap = 0;
    std::vector<Move> moves;
    Toll toll;
};

/// The best routes to one space.
struct Routes {
    Route cheapest;               // in action points, and of those the safest
    std::optional<Route> safest;  // if more points buy a milder one
};

/// Every space that the seat can reach by one `start`, `jump`, `glide` or `fall`. For `climb`, every space that a run
/// of climbs, jumps and glides can reach.
std::map<Space, Routes> routes(const View& seen, Seat seat, Verb verb);

/// The points that the seat has now, or else the most that one of its cards would give.
/// With a `card`, it is that one of the hand.
int points_in_prospect(const View& seen, Seat seat, std::optional<std::size_t> card = {});

/// Where the seat could climb, jump and glide to with so many points, if it were its turn.
std::map<Space, Routes> reach_of(const View& seen, Seat seat, int ap);

/// The route with a `pick` at each mushroom that it passes and has room for. One at its end can wait.
std::vector<Move> with_mushrooms_picked(const View& seen, std::span<const Move> route);

/// The strongest strike that the active climber can make now without waste.
std::optional<Move> hardest_strike(const Table& table);

/// Why the seat can go nowhere by `climb`, `jump` or `glide`, if it cannot.
Verdict check_any_destination(const Table& table, Seat seat, Verb verb);

/// The lines of the revealed threat that would hit this climber as things stand.
Steps lines_hitting(const Table& table, Seat seat);

}  // namespace gamenight::wilds
