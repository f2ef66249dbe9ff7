#include "bots/kilta/bot.hpp"

#include <cassert>

#include "bots/kilta/levels.hpp"
#include "bots/kilta/reasons.hpp"

namespace gamenight::bots {

Advice<kilta::Move> KiltaBot::decide(const kilta::View& view, [[maybe_unused]] Seat seat) {
    assert(to_move(view) == seat);
    const kilta::Move move = pick_move(view);
    limit_.count(move);
    return {move, level_ == Level::random ? Reason{"kilta.why.random"} : kilta::ai::reason_for(view, move)};
}

kilta::Move KiltaBot::pick_move(const kilta::View& view) {
    const bool may_play = limit_.allows_more(view);
    switch (level_) {
        case Level::random: return kilta::ai::random_move(view, may_play, random_);
        case Level::easy: return kilta::ai::easy_move(view);
        case Level::normal: return kilta::ai::normal_move(view, may_play, random_);
        case Level::hard: break;
    }
    return kilta::ai::hard_move(view, may_play, random_);
}

}  // namespace gamenight::bots
