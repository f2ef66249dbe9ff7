#pragma once

#include "games/wilds/screens/table/holding_card.hpp"

namespace gamenight::wilds::screens {

/// One climber: their name, grip, track, tokens and hand.
struct ClimberPanel {
    const TableView& table;
    WildsComposer& composer;
    HoldingCard& card;
    Seat seat;
    Callback open_sheet;

    void draw(Canvas& canvas, const Rect& rect) const;

private:
    void draw_head(Canvas& canvas, Rect rect) const;
    void draw_chips(Canvas& canvas, const Rect& rect) const;
    void draw_card_line(Canvas& canvas, const Rect& rect, std::size_t at) const;
    void draw_track(Canvas& canvas, const Rect& rect) const;
    void draw_tokens(Canvas& canvas, Rect rect) const;
    void draw_states(Canvas& canvas, Rect& row, float side) const;
};

}  // namespace gamenight::wilds::screens
