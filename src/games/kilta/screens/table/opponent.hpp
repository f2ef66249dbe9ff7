#pragma once

#include "games/kilta/composer/offers.hpp"
#include "games/kilta/screens/table/table_cards.hpp"
#include "games/kilta/screens/table/tray_state.hpp"

namespace gamenight::kilta::screens {

/// Another seat in brief: their piles, stall and hand.
struct OpponentPanel {
    const TableView& table;
    const Offers& offers;
    TableCards& cards;
    TrayState& trays;

    void draw(Canvas& canvas, const Rect& rect, Seat seat) const;

private:
    void draw_opponent_hand(Canvas& canvas, Rect rect, Seat seat) const;
    void draw_small_stall(Canvas& canvas, Rect rect, Seat seat) const;
};

}  // namespace gamenight::kilta::screens
