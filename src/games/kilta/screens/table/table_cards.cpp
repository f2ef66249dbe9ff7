#include "games/kilta/screens/table/table_cards.hpp"

#include "games/kilta/screens/cards.hpp"

namespace gamenight::kilta::screens {

bool TableCards::add_control(Canvas& canvas, const Rect& rect, CardId card, Control control) {
    const bool hovered = canvas.control(rect, std::move(control));
    if (hovered && card != no_card) zoomed_ = card;
    return hovered;
}

void TableCards::draw_pile(Canvas& canvas, const Rect& rect, Place place) {
    const Player& player = table_.view.player(place.owner);
    const OpenPile& cards = place.zone == Zone::discard ? player.discard : table_.view.bin;
    const std::size_t count = place.zone == Zone::deck          ? player.deck.size()
                              : place.zone == Zone::market_deck ? table_.view.market_deck.size()
                                                                : cards.size();
    if (count == 0) {
        motion_.lay_pile(place, rect);
        return draw_empty_place(canvas, rect);
    }
    const CardId top = is_deck(place.zone) ? no_card : cards.back();
    motion_.lay_pile(place, rect, top);
    const auto pile = canvas.group(Choreography::pile_id(place), rect);
    draw_pile_edges(canvas, rect, count);
    draw_card(canvas, rect, table_.content(), top, table_.words);
}

}  // namespace gamenight::kilta::screens
