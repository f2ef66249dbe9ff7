#pragma once

#include "games/kilta/rules/recap.hpp"
#include "games/kilta/screens/table/table_cards.hpp"
#include "games/kilta/screens/table/tray_state.hpp"

namespace gamenight::kilta::screens {

/// What happened while the viewer was away: in brief in the log's place, and in full in a tray.
struct RecapPanel {
    const TableView& table;
    const Recap& recap;
    TableCards& cards;
    TrayState& trays;

    bool has_news() const;
    void draw_digest(Canvas& canvas, const Rect& rect) const;
    void draw_tray(Canvas& canvas, const Rect& rect) const;

private:
    void draw_meddlings(Canvas& canvas, Rect rect) const;
};

}  // namespace gamenight::kilta::screens
