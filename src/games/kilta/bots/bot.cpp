#include "games/kilta/bots/bot.hpp"

#include <cassert>

#include "games/kilta/bots/levels.hpp"
#include "games/kilta/bots/reasons.hpp"

namespace gamenight::kilta {

sim::Advice<Move> Bot::decide(const View& view, [[maybe_unused]] Seat seat) {
    assert(to_move(view) == seat);
    const Move move = pick_move(view);
    limit_.count(move);
    return {move, level_ == sim::Level::random ? sim::Reason{"kilta.why.random"} : ai::reason_for(view, move)};
}

Move Bot::pick_move(const View& view) {
    const bool may_play = limit_.allows_more(view);
    switch (level_) {
        case sim::Level::random: return ai::random_move(view, may_play, random_);
        case sim::Level::easy: return ai::easy_move(view);
        case sim::Level::normal: return ai::normal_move(view, may_play, random_);
        case sim::Level::hard: break;
    }
    return ai::hard_move(view, may_play, random_);
}

}  // namespace gamenight::kilta
