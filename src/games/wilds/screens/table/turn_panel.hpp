#pragma once

#include "games/wilds/screens/table/holding_card.hpp"
#include "text/log_line.hpp"

namespace gamenight::wilds::screens {

/// How far the turn has come, its action points, and the hand of the climber who is to move.
struct TurnPanel {
    const TableView& table;
    const WildsComposer& composer;
    HoldingCard& card;
    int spent = 0;            // by the route that is pointed at
    bool has_digits = false;  // the digit keys are free for the hand

    /// The story of the last turn, if any, has the place of the points.
    void draw(Canvas& canvas, const Rect& rect, const std::vector<text::LogLine>& last_turn) const;

private:
    void draw_story(Canvas& canvas, Rect& area, const std::vector<text::LogLine>& lines) const;
    void draw_phases(Canvas& canvas, Rect rect) const;
    void draw_points(Canvas& canvas, Rect rect) const;
    void draw_hand(Canvas& canvas, const Rect& rect) const;
};

}  // namespace gamenight::wilds::screens
