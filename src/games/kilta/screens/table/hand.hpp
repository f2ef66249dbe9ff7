#pragma once

#include "games/kilta/composer/offers.hpp"
#include "games/kilta/screens/table/table_cards.hpp"
#include "games/kilta/screens/table/tray_state.hpp"

namespace gamenight::kilta::screens {

/// The nearest seat's hand, between their deck and their discards.
struct HandArea {
    const TableView& table;
    const Offers& offers;
    TableCards& cards;
    TrayState& trays;

    void draw(Canvas& canvas, const Rect& rect) const;

private:
    void draw_hand_card(Canvas& canvas, Rect place, std::size_t at) const;
    void draw_own_deck(Canvas& canvas, Rect rect) const;
    void draw_own_discards(Canvas& canvas, Rect rect) const;
};

}  // namespace gamenight::kilta::screens
