#include "kilta/stall.hpp"
#include "screens/kilta/cards.hpp"
#include "screens/kilta/table.hpp"

namespace gamenight::screens {
namespace {

void draw_selection_tag(Canvas& canvas, const Rect& card, const std::string& text) {
    Rect tag{card.x + 6, card.bottom() - 18, 70, 30};
    canvas.panel(tag, disc(gold, ink));
    canvas.icon(tag.cut_left(34).inset(4).moved(3, 0), "check", ink);
    canvas.text(tag, text, strong(21, ink));
}

}  // namespace

void KiltaTable::draw_hand(Canvas& canvas, const Rect& rect) {
    canvas.picture(rect, {"kilta/table/felt", Fit::stretch});
    Rect inside = rect.inset(16, 0).centred(rect.w - 32, 272);
    const Rect deck = inside.cut_left(164, 26);
    draw_own_piles(canvas, deck, inside.cut_right(164, 26));

    const kilta::Hand& hand = view().player(showing_.front).hand;
    const std::vector<Rect> places = Rect{inside.x, inside.y + 30, inside.w, 232}.fan(hand.size(), card_width, 18);
    for (std::size_t at = 0; at < hand.size(); ++at) draw_hand_card(canvas, places[at], at);
    if (hand.empty()) canvas.text(inside, words_("game.hand-empty"), plain(26, mist, Align::centre));
}

void KiltaTable::draw_hand_card(Canvas& canvas, Rect place, std::size_t at) {
    const kilta::HandCard& card = view().player(showing_.front).hand[at];
    const kilta::Pick pick = pick_at(kilta::Zone::hand, at);
    Control control{path("hand", at + 1)};
    if (const kilta::Option* option = option_at(kilta::Zone::hand, at)) {
        control = control_for(control.id, option->draft);
    } else if (can_act()) {
        control = {control.id, [this, pick] { composer_.toggle(pick); }, why_not(kilta::Verb::build)};
    }

    const kilta::Picks& chosen = composer_.draft() ? composer_.draft()->move.cards : composer_.selected();
    const kilta::Pick* found =
        std::ranges::find_if(chosen, [&](const kilta::Pick& each) { return each.is_same_card(pick); });
    const bool selected = found != chosen.end();
    // The control stays put, so that a card does not slip from under the mouse as it rises.
    const Rect reach{place.x, place.y - 24, place.w, place.h + 24};
    place.y -= selected ? 24.0F : canvas.hovers(control.id) && control.enabled() ? 8.0F : 0.0F;

    const bool counts_now = card.id != kilta::no_card && showing_.front == view().active;
    draw_card(canvas, place, content(), card.id, words_,
              counts_now ? std::optional(view().worth(card.guise)) : std::nullopt);
    if (card.guise.face != card.id) {
        const Rect ribbon{place.x + 6, place.y + 100, place.w - 12, 32};
        canvas.panel(ribbon, {.fill = ink.faded(0.88F), .radius = 6});
        canvas.text(ribbon.inset(4, 0), "= " + name(card.guise.face), strong(20, parchment, Align::centre));
    }
    if (selected || control.enabled()) ui::light_up(canvas, place, card_radius, selected);
    if (!selected && !control.refusal.empty()) dim_card(canvas, place);
    if (selected) draw_selection_tag(canvas, place.moved(0, 16), std::to_string(found - chosen.begin() + 1));
    card_control(canvas, reach, card.guise.face, std::move(control));
}

void KiltaTable::draw_own_piles(Canvas& canvas, Rect deck, Rect discard) {
    const Seat seat = showing_.front;
    const kilta::Player& player = view().player(seat);
    const TextStyle caption = strong(22, rgb(0xc5d4cf), Align::centre);
    canvas.text(deck.cut_bottom(44), words_("kilta.deck-count", {{"n", count_of(player.deck)}}), caption);
    canvas.text(discard.cut_bottom(44), words_("kilta.discards", {{"n", count_of(player.discard)}}), caption);
    deck = deck.cut_bottom(204).inset(3, 0);
    discard = discard.cut_bottom(204).inset(3, 0);

    if (player.deck.empty()) {
        draw_empty_place(canvas, deck);
    } else {
        draw_card_back(canvas, deck);
    }
    if (canvas.control(deck, browse_control("deck", {kilta::Zone::deck, seat})))
        ui::light_up(canvas, deck, card_radius, false);

    const kilta::CardId top = player.discard.empty() ? kilta::no_card : player.discard.back();
    if (top == kilta::no_card) {
        draw_empty_place(canvas, discard);
    } else {
        draw_card(canvas, discard, content(), top, words_);
    }
    Control browse = browse_control(path("discard", seat), {kilta::Zone::discard, seat});
    const bool can_recall = top != kilta::no_card && why_not(kilta::Verb::build).empty() &&
                            may_recall(view(), composer_.draft_for(kilta::Verb::build).move);
    if (can_recall) browse.tip = words_("kilta.recall-tip");
    if (card_control(canvas, discard, top, std::move(browse)) || can_recall)
        ui::light_up(canvas, discard, card_radius, can_recall);
    const auto recalled = std::ranges::count(composer_.selected(), kilta::Zone::discard, &kilta::Pick::zone);
    if (recalled > 0) draw_selection_tag(canvas, discard.moved(0, -8), "+" + std::to_string(recalled));
}

}  // namespace gamenight::screens
