#pragma once

#include <optional>
#include <utility>

#include "bots/advice.hpp"
#include "kilta/view.hpp"

namespace gamenight::bots {

/// Some techniques can chain for ever, so a bot plays only so many in a turn.
class TechniqueLimit {
public:
    static constexpr int most_a_turn = 30;

    bool allows_more(const kilta::Table& table) {
        if (std::exchange(turn_, table.turn) != table.turn) played_ = 0;
        return played_ < most_a_turn;
    }

    void count(const kilta::Move& move) { played_ += move.verb == kilta::Verb::play ? 1 : 0; }

private:
    int turn_ = 0;
    int played_ = 0;
};

/// A computer merchant.
class KiltaBot {
public:
    KiltaBot(Level level, Random random) : level_(level), random_(random) {}

    /// `seat` is the one to move, and the view is its own.
    Advice<kilta::Move> decide(const kilta::View& view, Seat seat);

    /// Kilta has no anytime moves.
    static std::optional<Advice<kilta::Move>> interject(const kilta::View& /*view*/, Seat /*seat*/) {
        return std::nullopt;
    }

private:
    kilta::Move pick_move(const kilta::View& view);

    Level level_;
    Random random_;
    TechniqueLimit limit_;
};

}  // namespace gamenight::bots
