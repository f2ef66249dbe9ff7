#pragma once

#include "bots/advice.hpp"
#include "screens/common.hpp"

namespace gamenight::screens {

/// How a table may be used. The defaults are those of a game that stands alone.
struct TableOptions {
    enum class Undo : std::uint8_t { as_set, free, off };

    std::string locked{};  // if set, it says why nobody at the screen can move, undo or ask for a hint
    bool kept = true;      // it is saved after each move, and its result is recorded
    bool shows_ending = true;
    bool fixed_seats = false;  // no seat changes hands, and no hand is opened or hidden
    Undo undo = Undo::as_set;
    bool bots_wait = false;
    std::optional<ui::Time> bot_pause{};  // before each move, in place of the game's own pace
    std::string no_hint{};                // if set, it says why there is none
};

/// What a table asks of the screen that it stands in, and tells it.
template <Game G>
class TableHost {
public:
    /// Asked anew whenever it matters.
    virtual TableOptions options() const = 0;

    /// A person is about to make this legal move. If it is not allowed, the table drops it and its choices.
    virtual bool lets_through(const typename G::Move& /*move*/) { return true; }

    /// A hint in place of the bots' own.
    virtual std::optional<bots::Advice<typename G::Move>> own_hint() const { return std::nullopt; }

    /// A move has been played. Only a bot's has a reason.
    virtual void note_move(const typename G::Move& /*move*/, const std::optional<bots::Reason>& /*reason*/) {}

    /// An undo, a redo or a `change` has put the game elsewhere.
    virtual void note_leap() {}

    /// The ending's "Rematch". Returns false to leave it to the table, which starts a game that stands alone.
    virtual bool start_rematch() { return false; }

protected:
    ~TableHost() = default;
};

}  // namespace gamenight::screens
