#pragma once

#include "games/kilta/composer/offers.hpp"
#include "games/kilta/screens/table/table_cards.hpp"
#include "games/kilta/screens/table/tray_state.hpp"

namespace gamenight::kilta::screens {

/// A seat's stall, with a booth for each stack.
struct StallArea {
    const TableView& table;
    const Offers& offers;
    TableCards& cards;
    TrayState& trays;
    Seat seat;

    void draw(Canvas& canvas, Rect rect) const;
    /// In a seat's own column.
    void draw_small(Canvas& canvas, const Rect& rect) const;

private:
    void draw_next_stack(Canvas& canvas, const Rect& booth) const;
    void draw_stack(Canvas& canvas, const Rect& booth, std::size_t stack) const;
};

}  // namespace gamenight::kilta::screens
