// Turns the rules' events into motion and sound. The table already shows their outcome, so nothing waits for this.
#pragma once

#include "games/wilds/rules/event.hpp"
#include "games/wilds/screens/giant_picture.hpp"

namespace gamenight::wilds::screens {

/// The table as it was before the events and as it is now, and where its board is.
struct Arena {
    const Table& before;
    const Table& now;
    Grid grid;
    Rect board;
};

/// By seat.
using FigureTravels = std::array<ui::Travel, max_seats>;

struct Staging {
    FigureTravels travels;
    ui::Time next_threat{};  // when the last one has played out
};

/// Starts the effects one after another. The panels must be drawn first.
Staging choreograph(Canvas& canvas, const Arena& arena, const Events& events, const Words& words);

}  // namespace gamenight::wilds::screens
