#pragma once

#include "games/wilds/composer/previews.hpp"
#include "games/wilds/composer/table_view.hpp"
#include "games/wilds/screens/common.hpp"
#include "shell/table/log.hpp"

namespace gamenight::wilds::screens {

/// The giant's story, which has the threats' place until the climb begins.
void draw_opening(Canvas& canvas, const Rect& rect, const TableView& table);

/// The round's threats, with a forecast of the one that is revealed, and the rage track.
struct ThreatPanel {
    const TableView& table;
    const Previews& previews;
    const Log& log;
    Callback open_sheet;

    void draw(Canvas& canvas, const Rect& rect) const;
    /// Only the threat that is revealed, or else what the last one did.
    void draw_card(Canvas& canvas, const Rect& rect) const;
    /// What that needs.
    float card_height(const Canvas& canvas, float width) const;

private:
    std::vector<Seat> victims() const;
    void draw_revealed_threat(Canvas& canvas, const Rect& rect) const;
    void draw_forecast(Canvas& canvas, Rect rect, Seat seat) const;
    void draw_threat_row(Canvas& canvas, const Rect& rect) const;
    void draw_rage(Canvas& canvas, Rect rect) const;
};

}  // namespace gamenight::wilds::screens
