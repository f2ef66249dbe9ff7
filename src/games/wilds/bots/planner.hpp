#pragma once

#include <deque>

#include "games/wilds/bots/atlas.hpp"
#include "games/wilds/rules/move.hpp"
#include "games/wilds/rules/view.hpp"
#include "sim/advice.hpp"

namespace gamenight::wilds::ai {

/// Every level but `random`. It plans the rest of a turn, and keeps to the plan while the table is as foreseen.
class Planner {
public:
    /// It never counts on the help of the `strangers`.
    explicit Planner(sim::Level level, SeatSet strangers = {}) : level_(level), strangers_(strangers) {}

    sim::Advice<Move> decide(const View& view, Seat seat, Atlas& atlas, Random& random);
    std::optional<sim::Advice<Move>> interject(const View& view, Seat seat, Atlas& atlas, Random& random);
    /// The move that it gave last, and those that are to follow.
    std::vector<Move> moves() const;

private:
    struct Stage {
        View table;
        sim::Advice<Move> advice;
    };

    /// Drops the stages that are past, and says whether the plan goes on from this table.
    bool catch_up(const View& view);
    /// Whose anytime moves a plan may count on.
    SeatSet helpers_of(const View& view, Seat seat) const;
    void make_plan(const View& view, SeatSet helpers, std::size_t offer, Atlas& atlas, Random& random);

    sim::Level level_;
    SeatSet strangers_;
    std::deque<Stage> plan_;
    SeatSet unhelpful_;  // those who have not played their part this turn, such as a human with other ideas
    int turn_ = 0;
};

}  // namespace gamenight::wilds::ai
