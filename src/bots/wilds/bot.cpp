#include "bots/wilds/bot.hpp"

#include "bots/wilds/easy_climber.hpp"
#include "bots/wilds/random_move.hpp"

namespace gamenight::bots {

using namespace wilds;

WildsBot::WildsBot(Level level, Random random) : level_(level), random_(random), planner_(level) {}

Atlas& WildsBot::atlas_of(const View& view) {
    if (!atlas_ || !atlas_->is_of(view)) atlas_.emplace(view);
    return *atlas_;
}

Advice<Move> WildsBot::decide(const View& view, Seat seat) {
    if (level_ == Level::random) return {random_move(view, seat, random_), {"wilds.why.random"}};
    if (level_ == Level::easy) return easy_advice(view, seat, atlas_of(view));
    return planner_.decide(view, seat, atlas_of(view), random_);
}

std::optional<Advice<Move>> WildsBot::interject(const View& view, Seat seat) {
    if (view.is_over() || view.phase == Phase::placing || view.climber(seat).defeated) return std::nullopt;
    if (level_ == Level::hard) return planner_.interject(view, seat, atlas_of(view), random_);
    if (level_ != Level::random) return std::nullopt;
    const std::optional<Move> move = random_interjection(view, seat, random_);
    if (!move) return std::nullopt;
    return Advice<Move>{*move, {"wilds.why.random"}};
}

}  // namespace gamenight::bots
