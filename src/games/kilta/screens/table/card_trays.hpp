#pragma once

#include "games/kilta/composer/offers.hpp"
#include "games/kilta/screens/table/table_cards.hpp"
#include "games/kilta/screens/table/tray_state.hpp"

namespace gamenight::kilta::screens {

/// A card in a tray, which may be there to be clicked or only to be read.
struct TrayCard {
    CardId card;
    Control control;
    std::string caption{};
    std::optional<int> value{};
    bool selected = false;
};

/// The tray with the pile that is being looked through, or else with the options that are not on the table.
struct CardTrays {
    const TableView& table;
    const Offers& offers;
    TableCards& cards;
    TrayState& trays;

    void draw(Canvas& canvas, const Rect& rect) const;

private:
    void draw_sentences(Canvas& canvas, const Rect& rect, std::vector<Button> options) const;
    void draw_guesses(Canvas& canvas, const Rect& rect, std::vector<Button> numbers) const;
    void draw_browsed_pile(Canvas& canvas, const Rect& rect) const;
    void draw_tray(Canvas& canvas, const Rect& rect, const std::string& heading, std::vector<TrayCard> shown) const;
};

}  // namespace gamenight::kilta::screens
