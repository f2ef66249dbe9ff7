#pragma once

#include <future>
#include <map>
#include <memory>

#include "bots/kilta/bot.hpp"
#include "bots/wilds/bot.hpp"
#include "session/session.hpp"

namespace gamenight::session {

template <Game G>
using Bot = std::conditional_t<std::same_as<G, Kilta>, bots::KiltaBot, bots::WildsBot>;

/// The bots of one session. They think on another thread, one at a time, each from its own seat's view.
/// The session must outlive this, since a view points into its content.
template <Game G>
class BotSeats {
public:
    using Advice = bots::Advice<typename G::Move>;

    explicit BotSeats(std::uint64_t seed) : seed_(seed) {}

    /// The move that a bot wants to make now, once it has thought. Never waits; call it until `is_idle`.
    /// Before each decision, every other bot is offered one anytime move, in turn order.
    const Advice* poll(const Session<G>& game);

    bool is_idle(const Session<G>& game) const { return !next_to_ask(game); }

    /// Whatever was being thought about is out of date. A move by the seat that was to move renews the offers.
    void note_move(Seat seat, bool was_to_move);
    void note_sitters_changed();

    /// After an undo or a redo. The bots forget their plans, and with them what they saw in the moves taken back.
    void start_afresh();

private:
    std::optional<Seat> next_to_ask(const Session<G>& game) const;
    void ask(const Session<G>& game, Seat seat);

    std::uint64_t seed_;
    std::map<std::pair<Seat, bots::Level>, std::shared_ptr<Bot<G>>> bots_;
    SeatSet offered_;
    std::optional<Seat> asked_;  // none if the thought under way is out of date
    std::future<std::optional<Advice>> thought_;
    std::optional<Advice> ready_;
};

/// Asks the strongest bot, on another thread, what it would do for the seat that is to move.
template <Game G>
std::future<bots::Advice<typename G::Move>> ask_for_hint(const Session<G>& game, std::uint64_t seed);

template <class Result>
bool is_ready(const std::future<Result>& future) {
    return future.valid() && future.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

}  // namespace gamenight::session
