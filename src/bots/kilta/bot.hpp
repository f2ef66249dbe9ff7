#pragma once

#include <optional>

#include "bots/advice.hpp"
#include "kilta/view.hpp"

namespace gamenight::bots {

class KiltaBot {
public:
    /// Some techniques can chain for ever.
    static constexpr int most_techniques_a_turn = 30;

    KiltaBot(Level level, Random random) : level_(level), random_(random) {}

    /// `seat` is the one to move, and the view is its own.
    Advice<kilta::Move> decide(const kilta::View& view, Seat seat);

    /// Kilta has no anytime moves.
    static std::optional<Advice<kilta::Move>> interject(const kilta::View& /*view*/, Seat /*seat*/) {
        return std::nullopt;
    }

private:
    Level level_;
    Random random_;
    int turn_ = 0;
    int techniques_played_ = 0;  // in that turn
};

}  // namespace gamenight::bots
