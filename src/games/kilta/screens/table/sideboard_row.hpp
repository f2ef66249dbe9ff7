#pragma once

#include "games/kilta/composer/sideboard.hpp"
#include "games/kilta/screens/table/table_cards.hpp"
#include "games/kilta/screens/table/tray_state.hpp"

namespace gamenight::kilta::screens {

/// A row of counters, waiting cards and the like: one seat's, or with none the whole table's.
struct SideboardRow {
    const TableView& table;
    const Offers& offers;
    TableCards& cards;
    TrayState& trays;
    std::optional<Seat> seat;

    void draw(Canvas& canvas, Rect rect) const;

private:
    void draw_item(Canvas& canvas, Rect rect, SideItem item, std::size_t nth) const;
};

inline constexpr float sideboard_height = 44;

}  // namespace gamenight::kilta::screens
