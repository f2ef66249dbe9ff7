#pragma once

#include <unordered_map>
#include <vector>

#include "games/wilds/bots/atlas.hpp"

namespace gamenight::wilds::ai {

struct Work {
    Points breaking = 0;
    Points journeys = 0;
};

/// How much is left to do: the crystals' values, and the best way for the party to share out the journeys to them.
/// It serves the positions that can follow the one that it was made from.
class Workload {
public:
    using Stops = unsigned;  // a bit for each of `stops_`

    /// All that the journeys depend on.
    struct Situation {
        Stops stops = 0;
        FixedVector<std::optional<Space>, max_seats> places;  // by seat, as the atlas has them
    };

    Workload(const Table& table, Atlas& atlas);

    Work left_in(const Table& table);
    Situation situation_in(const Table& table) const;
    Points journeys(const Situation& situation);

    Atlas& atlas() const { return *atlas_; }

private:
    /// The cost doubles with each, so the journeys take in only the nearest crystals.
    static constexpr std::size_t max_stops = 7;

    using BySubset = std::array<Points, 1U << max_stops>;

    bool counts(const Crystal& crystal) const { return !crystal.regrows || !regrowth_can_wait_; }
    Points best_journey(Space from, Stops set) const;
    const BySubset& journeys_from(Space space);
    Points shared_journey(const Situation& situation);

    Points regrowth_of_twin(const Table& table, const Crystal& crystal) const;

    Atlas* atlas_;
    SpaceSet known_;  // where crystals were at first
    bool regrowth_can_wait_;
    std::vector<std::uint8_t> stop_at_;  // by space: its bit, or 0
    FixedVector<Crystal, max_stops> stops_;
    std::array<const Points*, max_stops> legs_{};  // by stop and by the space that one comes from
    std::array<Stops, max_stops> earlier_{};       // by stop: those that seal it
    std::array<BySubset, max_stops> onward_{};     // from a stop, through a set of the others
    std::unordered_map<int, BySubset> journeys_;
    std::unordered_map<std::uint64_t, Points> shared_;
};

}  // namespace gamenight::wilds::ai
