#pragma once

#include <optional>

#include "games/pig/rules/game.hpp"
#include "sim/advice.hpp"

namespace gamenight::pig {

class Bot {
public:
    Bot(sim::Level level, Random random) : level_(level), random_(random) {}

    sim::Advice<Move> decide(const View& seen, Seat seat) {
        if (seen.banked[index(seat)] + seen.at_stake >= seen.content->goal)
            return {{seat, Action::hold}, {"pig.why.wins"}};
        if (seen.at_stake >= enough()) return {{seat, Action::hold}, {.phrase = "pig.why.enough", .n = seen.at_stake}};
        return {{seat, Action::roll}, {"pig.why.worth-it"}};
    }

    std::optional<sim::Advice<Move>> interject(const View& /*seen*/, Seat /*seat*/) { return std::nullopt; }

private:
    int enough() {
        // Five rolls in six bring 4 on average, so at 20 a roll risks as much as it promises.
        constexpr int break_even = 20;
        if (level_ == sim::Level::random) return 1 + static_cast<int>(random_.below(break_even));
        return level_ == sim::Level::easy ? break_even / 2 : break_even;
    }

    sim::Level level_;
    Random random_;
};

}  // namespace gamenight::pig
