#pragma once

#include "play/session.hpp"
#include "sim/advice.hpp"
#include "sim/job.hpp"

namespace gamenight::play {

/// Holds the hint for the present decision, which takes a while to come.
class HintRequest {
public:
    /// Asks the coach what it would do for the seat that is to move.
    void ask(const Session& game, const text::Words& words);
    /// In place of the coach's.
    void set(sim::Counsel hint) { hint_ = std::move(hint); }
    /// Never waits. Returns whether the coach has just finished.
    bool poll();
    /// Call after a move. A plan goes on for as long as it is kept to, and any other hint is forgotten.
    void follow(const Session& game);

    /// These moves will do in place of the first `count` of the plan, as another way to the same space does.
    void replace_moves(std::size_t count, const std::vector<std::string>& moves);

    /// Also a hint that is still coming.
    void forget();

    bool is_thinking() const { return coming_.has_value(); }
    const std::optional<sim::Counsel>& hint() const { return hint_; }

private:
    std::optional<sim::Job<sim::Counsel>> coming_;
    std::optional<sim::Counsel> hint_;
};

}  // namespace gamenight::play
