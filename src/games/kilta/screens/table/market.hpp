#pragma once

#include "games/kilta/composer/offers.hpp"
#include "games/kilta/screens/table/table_cards.hpp"
#include "games/kilta/screens/table/tray_state.hpp"

namespace gamenight::kilta::screens {

/// The market deck, the bin and the cards for sale.
struct MarketArea {
    const TableView& table;
    const Offers& offers;
    TableCards& cards;
    TrayState& trays;
    std::optional<Button> awning_button;
    bool& slot_was_keyed;  // lasts from one build to the next

    void draw(Canvas& canvas, const Rect& rect) const;

private:
    void draw_slot(Canvas& canvas, const Rect& place, const Rect& tag, Slot slot) const;
    void draw_bin(Canvas& canvas, const Rect& place, const Rect& tag) const;
};

}  // namespace gamenight::kilta::screens
