#pragma once

#include "play/bot.hpp"
#include "play/session.hpp"
#include "sim/job.hpp"

namespace gamenight::play {

/// Holds the hint for the present decision, which takes a while to come.
class HintRequest {
public:
    /// Asks the strongest bot what it would do for the seat that is to move.
    void ask(const Session& game);
    /// In place of a bot's.
    void set(BotMove hint) { hint_ = std::move(hint); }
    /// Never waits. Returns whether the bot has just finished.
    bool poll();
    /// Also a hint that is still coming.
    void forget();

    bool is_thinking() const { return coming_.has_value(); }
    const std::optional<BotMove>& hint() const { return hint_; }

private:
    std::optional<sim::Job<std::optional<BotMove>>> coming_;
    std::optional<BotMove> hint_;
};

}  // namespace gamenight::play
