#pragma once

#include <optional>

#include "play/seats.hpp"

namespace gamenight::kilta::screens {

/// Decides whose hand the one screen shows, if anyone's. With none it shows the public table.
class Handover {
public:
    struct Sight {
        std::optional<Seat> hand;    // whose tray is open
        std::optional<Seat> viewer;  // whose secrets may be shown
    };

    /// A lone person's tray is open from the start. Anyone else must open theirs.
    explicit Handover(std::optional<Seat> lone_person) : holder_(lone_person) {}

    Sight sight(const play::SeatConfigs& seats, std::optional<Seat> to_move) const;

    void open(Seat seat) {
        holder_ = seat;
        is_shut_ = false;
    }
    /// A hand that is no secret opens by itself again after the next move.
    void close() { is_shut_ = true; }

    /// Call after each move. A secret hand closes unless its owner can go on without the others missing anything.
    void note_move(const play::SeatConfigs& seats, Seat mover, bool may_stay_open);
    /// Call after an undo or a redo. The tray closes unless its owner is the one to decide, or the only person.
    void note_undo(const play::SeatConfigs& seats, std::optional<Seat> to_move) {
        if (holder_ != to_move && holder_ != play::only_person(seats)) holder_.reset();
    }

private:
    std::optional<Seat> holder_;  // who opened their tray last
    bool is_shut_ = false;
};

}  // namespace gamenight::kilta::screens
