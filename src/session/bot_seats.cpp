#include "session/bot_seats.hpp"

namespace gamenight::session {

template <Game G>
std::optional<Seat> BotSeats<G>::next_to_ask(const Session<G>& game) const {
    const std::optional<Seat> mover = game.to_move();
    const std::size_t count = game.sitters().size();
    // The last step comes round to the mover.
    for (std::size_t steps = 1; mover && steps <= count; ++steps) {
        const Seat seat = seat_after(*mover, steps, count);
        if (game.sitters()[index(seat)].bot && (seat == mover || !offered_.contains(seat))) return seat;
    }
    return std::nullopt;
}

template <Game G>
void BotSeats<G>::ask(const Session<G>& game, Seat seat) {
    const bots::Level level = *game.sitters()[index(seat)].bot;
    // Hard climbers plan for the whole party, so one of them thinks for all, as in a simulation.
    const Seat owner = std::same_as<G, Wilds> && level == bots::Level::hard ? Seat{} : seat;
    std::shared_ptr<Bot<G>>& bot = bots_[{owner, level}];
    if (!bot) bot = std::make_shared<Bot<G>>(level, Random(seed_, index(owner)));
    asked_ = seat;
    thought_ = std::async(std::launch::async, [bot, seen = game.view(seat), seat]() -> std::optional<Advice> {
        if (to_move(seen) == seat) return bot->decide(seen, seat);
        return bot->interject(seen, seat);
    });
}

template <Game G>
auto BotSeats<G>::poll(const Session<G>& game) -> const Advice* {
    if (is_ready(thought_)) {
        const std::optional<Advice> advice = thought_.get();
        if (asked_) ready_ = advice;
        if (asked_ && !advice) offered_.add(*asked_);
    }
    if (ready_) return &*ready_;
    if (const auto seat = next_to_ask(game); seat && !thought_.valid()) ask(game, *seat);
    return nullptr;
}

template <Game G>
void BotSeats<G>::note_move(Seat seat, bool was_to_move) {
    if (was_to_move) {
        offered_ = {};
    } else {
        offered_.add(seat);
    }
    note_sitters_changed();
}

template <Game G>
void BotSeats<G>::note_sitters_changed() {
    asked_.reset();
    ready_.reset();
}

template <Game G>
void BotSeats<G>::start_afresh() {
    bots_.clear();
    offered_ = {};
    note_sitters_changed();
}

template <Game G>
std::future<bots::Advice<typename G::Move>> ask_for_hint(const Session<G>& game, std::uint64_t seed) {
    return std::async(std::launch::async, [seen = game.view(game.to_move()), seed] {
        return Bot<G>(bots::Level::hard, Random(seed)).decide(seen, *to_move(seen));
    });
}

template class BotSeats<Kilta>;
template class BotSeats<Wilds>;
template std::future<bots::Advice<kilta::Move>> ask_for_hint(const Session<Kilta>&, std::uint64_t);
template std::future<bots::Advice<wilds::Move>> ask_for_hint(const Session<Wilds>&, std::uint64_t);

}  // namespace gamenight::session
