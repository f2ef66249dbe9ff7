#pragma once

#include <map>

#include "play/bot.hpp"
#include "play/session.hpp"
#include "sim/job.hpp"

namespace gamenight::play {

/// The bots of one game. They think on another thread, one at a time, each from its own seat's view.
class BotSeats {
public:
    explicit BotSeats(std::uint64_t seed) : seed_(seed) {}

    /// The move that a bot wants to make now, once it has thought. Never waits; call it until `is_idle`.
    /// Before each decision, every other bot is offered one anytime move, in turn order.
    const BotMove* poll(const Session& game);
    bool is_idle(const Session& game) const { return !next_to_ask(game); }

    /// Whatever was being thought about is out of date. A move by the seat that was to move renews the offers.
    void note_move(Seat seat, bool was_to_move);
    void note_seats_changed();
    /// After an undo or a redo. The bots forget their plans, and with them what they saw in the moves taken back.
    void start_afresh();

private:
    std::optional<Seat> next_to_ask(const Session& game) const;
    void ask(const Session& game, Seat seat);

    std::uint64_t seed_;
    std::map<std::pair<Seat, sim::Level>, std::shared_ptr<Bot>> bots_;
    SeatSet offered_;
    std::optional<Seat> asked_;  // none if the thought under way is out of date
    /// One that is out of date runs to its end all the same, since its bot will be asked again.
    std::optional<sim::Job<std::optional<BotMove>>> thought_;
    std::optional<BotMove> ready_;
};

}  // namespace gamenight::play
