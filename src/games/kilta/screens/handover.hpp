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

    Sight sight(const std::vector<play::SeatConfig>& seats, std::optional<Seat> to_move) const;

    void lift_curtain(Seat seat) { holder_ = seat; }
    void draw_curtain() { *this = {}; }

    /// Call after each move. The curtain falls as soon as another person must decide, except at the end of a turn.
    void note_move(const play::SeatConfig& mover, Seat seat, bool ended_turn);

    /// Call after an undo or a redo. The curtain falls unless whoever holds the screen is the one to decide.
    void note_undo(std::optional<Seat> to_move) {
        if (holder_ != to_move) holder_.reset();
        reviewing_ = false;
    }

private:
    std::optional<Seat> holder_;
    bool reviewing_ = false;
};

}  // namespace gamenight::kilta::screens
