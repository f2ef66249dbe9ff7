#pragma once

#include <span>

#include "games/kilta/screens/table/table_cards.hpp"
#include "games/kilta/text/deeds.hpp"

namespace gamenight::kilta::screens {

/// An action, and all that came of it.
struct ToldAction {
    std::vector<CardId> cards;
    std::string brief;
    std::string outcome{};
    std::string in_full{};
    std::vector<CardId> payment{};
    SeatSet victims{};
    std::optional<int> roll{};
};

/// What a seat did in its latest turn, as cards, with an arrow to any victim.
struct LastTurn {
    const TableView& table;
    TableCards& cards;
    Seat seat;
    std::span<const Event> events;
    Callback replay;
    Control peek;  // with no action, there is no button for it
    std::vector<ToldAction> actions = actions_in_events();

    void draw(Canvas& canvas, const Rect& rect) const;
    /// What it needs if no words are to be cut.
    float full_height(const Canvas& canvas, float width) const;

private:
    std::vector<ToldAction> actions_in_events() const;
    void draw_action(Canvas& canvas, Rect rect, const ToldAction& action, const std::string& id) const;
    void draw_cards(Canvas& canvas, const Rect& rect, const std::vector<CardId>& shown, const Control& row,
                    std::string_view part) const;
};

}  // namespace gamenight::kilta::screens
