#pragma once

#include "session/bot_seats.hpp"

namespace gamenight::screens {

/// Holds the hint for the present decision, which takes a while to come.
template <Game G>
class Adviser {
public:
    using Advice = bots::Advice<typename G::Move>;

    /// The strongest bot is asked, unless there is a `ready` answer. The game must outlive this.
    void ask(const session::Session<G>& game, std::optional<Advice> ready) {
        advice_ = std::move(ready);
        if (advice_) return;
        coming_ = session::ask_for_hint(game, static_cast<std::uint64_t>(game.turn()));
        is_wanted_ = true;
    }

    /// Never waits. Returns whether the bot has just finished.
    bool poll() {
        if (!session::is_ready(coming_)) return false;
        const Advice advice = coming_.get();
        if (std::exchange(is_wanted_, false)) advice_ = advice;
        return true;
    }

    /// Also a hint that is still coming.
    void forget() {
        advice_.reset();
        is_wanted_ = false;
    }

    bool is_thinking() const { return coming_.valid(); }
    const std::optional<Advice>& advice() const { return advice_; }

private:
    std::future<Advice> coming_;
    std::optional<Advice> advice_;
    bool is_wanted_ = false;
};

}  // namespace gamenight::screens
