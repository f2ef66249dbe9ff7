#include "bots/wilds/bot.hpp"

#include "bots/wilds/random_move.hpp"

namespace gamenight::bots {

using namespace wilds;

WildsBot::WildsBot(Level level, Random random) : level_(level), random_(random) {}

Advice<Move> WildsBot::decide(const View& view, Seat seat) {
    return {random_move(view, seat, random_), {"wilds.why.random"}};
}

std::optional<Advice<Move>> WildsBot::interject(const View& view, Seat seat) {
    if (level_ != Level::random) return std::nullopt;
    const std::optional<Move> move = random_interjection(view, seat, random_);
    if (!move) return std::nullopt;
    return Advice<Move>{*move, {"wilds.why.random"}};
}

}  // namespace gamenight::bots
