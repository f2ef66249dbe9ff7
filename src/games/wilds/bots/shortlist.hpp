#pragma once

#include "games/wilds/bots/workload.hpp"
#include "games/wilds/rules/moves.hpp"

namespace gamenight::wilds::ai {

/// The legal moves that are worth a search's time. Most moves only put a climber somewhere, and of those it keeps the
/// few that shorten the journeys most, and one that dodges, and one to a ledge when the grip is low.
class Shortlist {
public:
    /// `trips` is how many it keeps of each card's, and of the climbs, jumps and glides together.
    Shortlist(Workload& workload, std::size_t trips) : workload_(workload), most_trips_(trips) {}

    /// `helpers` may make their anytime moves first. The list holds until the next call.
    const std::vector<Move>& of(const Table& table, const Seats& helpers, bool has_begun);

private:
    struct Trip {
        Move move;
        Space to;
        Seat traveller;
    };

    void consider(const Table& table, const Move& move);
    void keep_best_trips(const Table& table);

    Workload& workload_;
    std::size_t most_trips_;
    std::vector<Move> moves_;
    std::vector<Trip> trips_;  // that vie with each other
    std::vector<std::pair<Points, std::size_t>> order_;
};

}  // namespace gamenight::wilds::ai
