#pragma once

#include "core/fixed_vector.hpp"
#include "games/wilds/rules/state.hpp"

namespace gamenight::wilds::ai {

/// What some lines of a threat do to one climber.
struct Blow {
    int damage = 0;
    int blight = 0;
};

/// A side of a threat card that may come up, by whom it hits.
struct Prospect {
    const ThreatSide* side = nullptr;
    Blow active;
    Blow marked;
    Blow highest;
    Blow all;
    // Where else than on a mark it matters to stand.
    bool spares_ledges = false;
    bool hits_ledges = false;
    bool hits_covered = false;

    /// Whether the mark would cover a space, with the active climber at `centre`.
    bool covers(const Table& table, Space centre, Space space) const;
};

/// Equally likely.
using Prospects = FixedVector<Prospect, max_threats>;

/// The threats that could come up this many turns after the present one. It does not read their order.
Prospects forecast(const Table& table, std::size_t turns_ahead);

/// What the giant's own steps after every threat would do to a climber who stayed as they are. It has no side.
Prospect aftermath(const Table& table, Seat seat);

/// The turns of this round that follow the present one.
std::size_t turns_left_in_round(const Table& table);

/// The fewest steps to a hold that is not among the spaces, if it is no more than `most`.
std::optional<int> steps_out_of(const SpaceSet& spaces, const Table& table, Space from, int most);

}  // namespace gamenight::wilds::ai
