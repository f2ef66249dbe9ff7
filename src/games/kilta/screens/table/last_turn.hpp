#pragma once

#include <span>

#include "games/kilta/screens/table/table_cards.hpp"
#include "games/kilta/text/deeds.hpp"

namespace gamenight::kilta::screens {

/// What a seat did in its latest turn, as cards, with an arrow to any victim.
struct LastTurn {
    const TableView& table;
    TableCards& cards;
    Seat seat;
    std::span<const Event> events;
    Callback replay;
    Control peek;  // with no action, there is no button for it

    void draw(Canvas& canvas, const Rect& rect) const;

private:
    /// An action, and the deeds that came of it.
    void draw_action(Canvas& canvas, Rect rect, std::span<const Deed> deeds, const std::string& id) const;
    void draw_cards(Canvas& canvas, const Rect& rect, const std::vector<CardId>& shown, const Control& row,
                    std::string_view part) const;
};

}  // namespace gamenight::kilta::screens
