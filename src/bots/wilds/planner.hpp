#pragma once

#include <deque>

#include "bots/advice.hpp"
#include "bots/wilds/atlas.hpp"
#include "wilds/move.hpp"
#include "wilds/view.hpp"

namespace gamenight::wilds::ai {

/// The `normal` and `hard` levels. It plans the rest of a turn, and keeps to the plan while the table is as foreseen.
class Planner {
public:
    explicit Planner(bots::Level level) : level_(level) {}

    bots::Advice<Move> decide(const View& view, Seat seat, Atlas& atlas, Random& random);
    std::optional<bots::Advice<Move>> interject(const View& view, Seat seat, Atlas& atlas, Random& random);

private:
    struct Stage {
        View table;
        bots::Advice<Move> advice;
    };

    /// Drops the stages that are past, and says whether the plan goes on from this table.
    bool catch_up(const View& view);
    /// Whose anytime moves a plan may count on.
    SeatSet helpers_of(const View& view, Seat seat) const;
    void make_plan(const View& view, SeatSet helpers, std::size_t offer, Atlas& atlas, Random& random);

    bots::Level level_;
    std::deque<Stage> plan_;
    SeatSet unhelpful_;  // those who have not played their part this turn, such as a human with other ideas
    int turn_ = 0;
};

}  // namespace gamenight::wilds::ai
