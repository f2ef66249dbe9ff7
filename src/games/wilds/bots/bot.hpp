#pragma once

#include <optional>

#include "games/wilds/bots/atlas.hpp"
#include "games/wilds/bots/planner.hpp"
#include "games/wilds/rules/move.hpp"
#include "games/wilds/rules/view.hpp"
#include "sim/advice.hpp"

namespace gamenight::wilds {

/// A computer climber. Hands are open, so one bot may play several seats, and hard seats that share one think only
/// once. It remembers its giant's map, so it must not outlive the content.
class Bot {
public:
    Bot(sim::Level level, Random random);

    /// The move of the seat that is to move.
    sim::Advice<Move> decide(const View& view, Seat seat);

    /// An anytime move for any other seat, if it wants to make one.
    std::optional<sim::Advice<Move>> interject(const View& view, Seat seat);

private:
    ai::Atlas& atlas_of(const View& view);

    sim::Level level_;
    Random random_;
    std::optional<ai::Atlas> atlas_;
    ai::Planner planner_;
};

}  // namespace gamenight::wilds
