#include "games/wilds/bots/bot.hpp"

#include "games/wilds/bots/random_move.hpp"
#include "games/wilds/rules/check.hpp"

namespace gamenight::wilds {

Bot::Bot(sim::Level level, Random random) : level_(level), random_(random), planner_(level) {}

ai::Atlas& Bot::atlas_of(const View& view) {
    if (!atlas_ || !atlas_->is_of(view)) atlas_.emplace(view);
    return *atlas_;
}

sim::Advice<Move> Bot::decide(const View& view, Seat seat) {
    if (level_ == sim::Level::random) return {ai::random_move(view, seat, random_), {"wilds.why.random"}};
    return planner_.decide(view, seat, atlas_of(view), random_);
}

std::optional<sim::Advice<Move>> Bot::interject(const View& view, Seat seat) {
    const bool may_move = !check_moment(view, seat, Verb::skill);
    if (!may_move || seat == to_move(view)) return std::nullopt;
    if (level_ == sim::Level::hard) return planner_.interject(view, seat, atlas_of(view), random_);
    if (level_ != sim::Level::random) return std::nullopt;
    const std::optional<Move> move = ai::random_interjection(view, seat, random_);
    if (!move) return std::nullopt;
    return sim::Advice<Move>{*move, {"wilds.why.random"}};
}

}  // namespace gamenight::wilds
