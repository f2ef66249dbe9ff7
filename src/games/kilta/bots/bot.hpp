#pragma once

#include <optional>
#include <utility>

#include "games/kilta/rules/view.hpp"
#include "sim/advice.hpp"

namespace gamenight::kilta {

/// Some techniques can chain for ever, so a bot plays only so many in a turn.
class TechniqueLimit {
public:
    static constexpr int most_a_turn = 30;

    bool allows_more(const Table& table) {
        if (std::exchange(turn_, table.turn) != table.turn) played_ = 0;
        return played_ < most_a_turn;
    }

    void count(const Move& move) { played_ += move.verb == Verb::play || move.verb == Verb::use ? 1 : 0; }

private:
    int turn_ = 0;
    int played_ = 0;
};

/// A computer merchant.
class Bot {
public:
    Bot(sim::Level level, Random random) : level_(level), random_(random) {}

    /// `seat` is the one to move, and the view is its own.
    sim::Advice<Move> decide(const View& view, Seat seat);

    /// Kilta has no anytime moves.
    static std::optional<sim::Advice<Move>> interject(const View& /*view*/, Seat /*seat*/) { return std::nullopt; }

private:
    Move pick_move(const View& view);

    sim::Level level_;
    Random random_;
    TechniqueLimit limit_;
};

}  // namespace gamenight::kilta
