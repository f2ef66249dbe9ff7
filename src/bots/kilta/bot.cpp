#include "bots/kilta/bot.hpp"

#include <cassert>

#include "bots/kilta/levels.hpp"
#include "bots/kilta/reasons.hpp"

namespace gamenight::bots {

Advice<kilta::Move> KiltaBot::decide(const kilta::View& view, [[maybe_unused]] Seat seat) {
    using namespace kilta::ai;
    assert(to_move(view) == seat);
    if (std::exchange(turn_, view.turn) != view.turn) techniques_played_ = 0;
    const bool may_play = techniques_played_ < most_techniques_a_turn;

    const kilta::Move move = level_ == Level::random ? random_move(view, may_play, random_) : easy_move(view);
    if (move.verb == kilta::Verb::play) ++techniques_played_;
    return {move, level_ == Level::random ? Reason{"kilta.why.random"} : reason_for(view, move)};
}

}  // namespace gamenight::bots
