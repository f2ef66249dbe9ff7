#pragma once

#include <optional>

#include "bots/advice.hpp"
#include "wilds/move.hpp"
#include "wilds/view.hpp"

namespace gamenight::bots {

/// A computer climber.
class WildsBot {
public:
    WildsBot(Level level, Random random);

    /// The move of the seat that is to move.
    Advice<wilds::Move> decide(const wilds::View& view, Seat seat);

    /// An anytime move for any other seat, if it wants to make one.
    std::optional<Advice<wilds::Move>> interject(const wilds::View& view, Seat seat);

private:
    Level level_;
    Random random_;
};

}  // namespace gamenight::bots
