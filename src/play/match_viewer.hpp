#pragma once

#include "play/match.hpp"

namespace gamenight::play {

/// Whoever must hear of a match's changes at once, or has a say in its pace.
class MatchListener {
public:
    virtual void note_change(const Change& /*change*/) {}
    /// Asked anew at every tick.
    virtual Pacing pacing() const { return {}; }

protected:
    ~MatchListener() = default;
};

struct Update {
    SharedObservation seen;   // the table now, and the events since the last update
    Serial serial = 0;        // to send with the next move
    bool has_jumped = false;  // the table does not follow from the last one, and the events are those since the jump
};

/// A cursor into a match's history, through which one seat, or with none the whole room, gets what it may know. The
/// match must outlive it.
class MatchViewer {
public:
    MatchViewer(Match& match, std::optional<Seat> seat, MatchListener* listener = nullptr);
    MatchViewer(const MatchViewer&) = delete;
    MatchViewer& operator=(const MatchViewer&) = delete;
    ~MatchViewer();

    /// For a screen that is passed from hand to hand.
    void set_seat(std::optional<Seat> seat) { seat_ = seat; }
    /// Moves the cursor up to the present.
    Update update();

private:
    friend class Match;

    void tell(Change change);
    Pacing pacing() const { return listener_ != nullptr ? listener_->pacing() : Pacing{}; }

    Match& match_;
    std::optional<Seat> seat_;
    MatchListener* listener_;
    std::size_t entry_;  // the latest whose events have been given
    bool has_jumped_ = false;
};

}  // namespace gamenight::play
