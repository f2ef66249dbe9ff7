#pragma once

#include <optional>

#include "bots/advice.hpp"
#include "bots/wilds/atlas.hpp"
#include "bots/wilds/planner.hpp"
#include "wilds/move.hpp"
#include "wilds/view.hpp"

namespace gamenight::bots {

/// A computer climber. Hands are open, so one bot may play several seats, and hard seats that share one think only
/// once. It remembers its giant's map, so it must not outlive the content.
class WildsBot {
public:
    WildsBot(Level level, Random random);

    /// The move of the seat that is to move.
    Advice<wilds::Move> decide(const wilds::View& view, Seat seat);

    /// An anytime move for any other seat, if it wants to make one.
    std::optional<Advice<wilds::Move>> interject(const wilds::View& view, Seat seat);

private:
    wilds::ai::Atlas& atlas_of(const wilds::View& view);

    Level level_;
    Random random_;
    std::optional<wilds::ai::Atlas> atlas_;
    wilds::ai::Planner planner_;
};

}  // namespace gamenight::bots
