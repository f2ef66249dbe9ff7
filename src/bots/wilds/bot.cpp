#include "bots/wilds/bot.hpp"

#include "bots/wilds/easy_climber.hpp"
#include "bots/wilds/random_move.hpp"
#include "wilds/check.hpp"

namespace gamenight::bots {

WildsBot::WildsBot(Level level, Random random) : level_(level), random_(random), planner_(level) {}

wilds::ai::Atlas& WildsBot::atlas_of(const wilds::View& view) {
    if (!atlas_ || !atlas_->is_of(view)) atlas_.emplace(view);
    return *atlas_;
}

Advice<wilds::Move> WildsBot::decide(const wilds::View& view, Seat seat) {
    if (level_ == Level::random) return {wilds::ai::random_move(view, seat, random_), {"wilds.why.random"}};
    if (level_ == Level::easy) return wilds::ai::easy_advice(view, seat, atlas_of(view));
    return planner_.decide(view, seat, atlas_of(view), random_);
}

std::optional<Advice<wilds::Move>> WildsBot::interject(const wilds::View& view, Seat seat) {
    const bool may_move = !check_moment(view, seat, wilds::Verb::skill);
    if (!may_move || seat == to_move(view)) return std::nullopt;
    if (level_ == Level::hard) return planner_.interject(view, seat, atlas_of(view), random_);
    if (level_ != Level::random) return std::nullopt;
    const std::optional<wilds::Move> move = wilds::ai::random_interjection(view, seat, random_);
    if (!move) return std::nullopt;
    return Advice<wilds::Move>{*move, {"wilds.why.random"}};
}

}  // namespace gamenight::bots
