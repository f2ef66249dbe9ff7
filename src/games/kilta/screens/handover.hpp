#pragma once

#include <optional>
#include <vector>

#include "games/kilta/screens/common.hpp"
#include "play/session.hpp"

namespace gamenight::kilta::screens {

/// Decides whose secrets the one screen may show, as it passes from player to player.
class Handover {
public:
    enum class Mode : std::uint8_t {
        curtain,    // the next player has yet to take the screen
        playing,    // the viewer decides
        reviewing,  // the viewer's turn is over, and they see their new hand
        watching,   // nobody at the screen has anything to decide
    };

    struct Sight {
        Mode mode;
        std::optional<Seat> viewer;
    };

    /// A lone person holds the screen from the start. Anyone else must lift the curtain first.
    explicit Handover(const play::SeatConfigs& seats) : holder_(play::lone_person(seats)) {}

    Sight sight(const std::vector<play::SeatConfig>& seats, std::optional<Seat> to_move) const;

    void lift_curtain(Seat seat) { holder_ = seat; }
    void draw_curtain() {
        holder_.reset();
        reviewing_ = false;
    }

    /// Call after each move. The curtain falls as soon as another person must decide, except at the end of a turn.
    void note_move(const play::SeatConfig& mover, Seat seat, bool ended_turn);

    /// Call after an undo or a redo. The curtain falls unless the holder is the one to decide, or the only person.
    void note_undo(const play::SeatConfigs& seats, std::optional<Seat> to_move) {
        if (holder_ != to_move && holder_ != play::only_person(seats)) holder_.reset();
        reviewing_ = false;
    }

private:
    std::optional<Seat> holder_;
    bool reviewing_ = false;
};

}  // namespace gamenight::kilta::screens
