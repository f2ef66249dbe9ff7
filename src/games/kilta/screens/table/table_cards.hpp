#pragma once

#include "games/kilta/composer/table_view.hpp"
#include "games/kilta/screens/table/choreography.hpp"

namespace gamenight::kilta::screens {

/// The cards and piles that the parts of the table lay out: how they move, and which one is pointed at.
class TableCards {
public:
    explicit TableCards(const TableView& table) : table_(table) {}

    Choreography& motion() { return motion_; }

    /// The card that is shown large. Set it at the start of a build; a card under the mouse then takes its place.
    void zoom(CardId card) { zoomed_ = card; }
    CardId zoomed() const { return zoomed_; }

    /// Returns whether the mouse is on the card.
    bool add_control(Canvas& canvas, const Rect& rect, CardId card, Control control);

    /// A pile that shows its top card, which is no_card if it lies face down.
    void draw_pile(Canvas& canvas, const Rect& rect, Place place);

private:
    const TableView& table_;
    Choreography motion_;
    CardId zoomed_ = no_card;
};

}  // namespace gamenight::kilta::screens
