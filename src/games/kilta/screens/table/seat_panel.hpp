#pragma once

#include "games/kilta/composer/offers.hpp"
#include "games/kilta/screens/table/table_cards.hpp"
#include "games/kilta/screens/table/tray_state.hpp"

namespace gamenight::kilta::screens {

/// A seat in brief, always in the same place: its piles, stall and hand.
struct SeatPanel {
    const TableView& table;
    const Offers& offers;
    TableCards& cards;
    TrayState& trays;
    Seat seat;
    bool has_open_tray;  // then its piles are laid there, and this only shows them

    void draw(Canvas& canvas, const Rect& rect) const;

private:
    void draw_discards(Canvas& canvas, const Rect& rect) const;
    void draw_hand(Canvas& canvas, Rect rect) const;
    void draw_small_stall(Canvas& canvas, Rect rect) const;
};

/// An open hand, with every card's name.
void draw_hand_list(Canvas& canvas, const Rect& rect, const TableView& table, TableCards& cards, Seat seat);

}  // namespace gamenight::kilta::screens
