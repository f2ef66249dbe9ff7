#include "play/bot_seats.hpp"

#include "play/game_module.hpp"

namespace gamenight::play {

std::optional<Seat> BotSeats::next_to_ask(const Session& game) const {
    const std::optional<Seat> mover = game.to_move();
    const std::size_t count = game.seats().size();
    // The last step comes round to the mover.
    for (std::size_t steps = 1; mover && steps <= count; ++steps) {
        const Seat seat = seat_after(*mover, steps, count);
        if (game.is_bot(seat) && (seat == mover || !offered_.contains(seat))) return seat;
    }
    return std::nullopt;
}

void BotSeats::ask(const Session& game, Seat seat) {
    const sim::Level level = *game.seats()[index(seat)].bot;
    const Seat owner = game.module().shares_bot(level) ? Seat{} : seat;
    std::shared_ptr<Bot>& bot = bots_[{owner, level}];
    if (!bot) bot = game.module().make_bot(level, Random(seed_, index(owner)));
    asked_ = seat;
    thought_.emplace([bot, seen = game.observe(seat), seat, people = people_among(game.seats())](
                         const sim::JobContext& /*context*/) { return bot->think(*seen, seat, people); });
}

const BotMove* BotSeats::poll(const Session& game) {
    if (thought_ && thought_->is_done()) {
        const std::optional<BotMove> wanted = thought_->take();
        thought_.reset();
        if (asked_) ready_ = wanted;
        if (asked_ && !wanted) offered_.add(*asked_);
    }
    if (ready_) return &*ready_;
    if (const auto seat = next_to_ask(game); seat && !thought_) ask(game, *seat);
    return nullptr;
}

void BotSeats::note_move(Seat seat, bool was_to_move) {
    if (was_to_move) {
        offered_ = {};
    } else {
        offered_.add(seat);
    }
    note_seats_changed();
}

void BotSeats::note_seats_changed() {
    asked_.reset();
    ready_.reset();
}

void BotSeats::start_afresh() {
    thought_.reset();
    bots_.clear();
    offered_ = {};
    note_seats_changed();
}

}  // namespace gamenight::play
