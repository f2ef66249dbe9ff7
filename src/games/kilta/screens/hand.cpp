#include "games/kilta/rules/stall.hpp"
#include "games/kilta/screens/cards.hpp"
#include "games/kilta/screens/table.hpp"

namespace gamenight::kilta::screens {
namespace {

constexpr float narrowest_full_card = 174;
constexpr float card_rise = 24;

/// A pill that tells of a card, with its middle at `at`.
void draw_tag(Canvas& canvas, Point at, const std::string& picture, const std::string& text, Colour colour) {
    const auto own_size = canvas.plain_text();
    const TextStyle style = strong(20, ink);
    Rect tag = Rect::around(at, text.empty() ? 34 : canvas.width_of(text, style) + 44, 28);
    canvas.panel(tag, disc(colour, ink));
    canvas.picture(tag.cut_left(34).centred(20, 20), {.name = picture, .tint = ink});
    canvas.text(tag, text, style);
}

bool fits_one_row(const Rect& area, std::size_t cards) {
    return static_cast<float>(cards) * (narrowest_full_card + 8) <= area.w + 8;
}

/// Cards never overlap: a hand too long for one row lies in two, as tiles.
std::vector<Rect> hand_places(const Rect& area, std::size_t cards) {
    const auto row_of = [](const Rect& row, std::size_t count, std::size_t columns) {
        const float width = std::min(card_width, (row.w + 8) / static_cast<float>(columns) - 8);
        return row.fan(count, width, 18);
    };
    if (fits_one_row(area, cards))
        return row_of({area.x, area.y + 32, area.w, area.h - 42}, cards, std::max<std::size_t>(cards, 1));
    const std::size_t columns = (cards + 1) / 2;
    const std::vector<Rect> rows = area.inset(0, 9).rows(2, 10);
    std::vector<Rect> places = row_of(rows[0], columns, columns);
    for (std::size_t at = 0; places.size() < cards; ++at) places.push_back(places[at].moved(0, rows[1].y - rows[0].y));
    return places;
}

}  // namespace

void KiltaTable::draw_hand(Canvas& canvas, const Rect& rect) {
    canvas.picture(rect, {"kilta/table/felt", Fit::stretch});
    const Hand& hand = view().player(showing_.front).hand;
    Rect inside = rect.centred(rect.w - 32, std::min(rect.h, 300.0F));
    if (fits_one_row(inside.inset(184, 0), hand.size())) {
        draw_own_deck(canvas, inside.cut_left(164, 20));
        draw_own_discards(canvas, inside.cut_right(164, 20));
    } else {
        const std::vector<Rect> corners = inside.cut_left(116, 6).moved(-6, 0).inset(0, 6).rows(2, 0);
        draw_own_deck(canvas, corners[0]);
        draw_own_discards(canvas, corners[1]);
    }
    choreography_.lay_pile({Zone::hand, showing_.front}, inside.centred(card_width, 230));
    const std::vector<Rect> places = hand_places(inside, hand.size());
    for (std::size_t at = 0; at < hand.size(); ++at) draw_hand_card(canvas, places[at], at);
    if (hand.empty()) canvas.text(inside, words_("game.hand-empty"), plain(26, mist, Align::centre));
}

Control KiltaTable::hand_control(std::size_t at) {
    Control control{path("hand", at + 1)};
    if (const Option* option = option_at(Zone::hand, at)) {
        control = control_for(control.id, option->draft);
    } else if (can_act()) {
        control.action = [this, at] {
            reading_.reset();
            composer_.toggle(pick_at(Zone::hand, at));
        };
        control = judged(std::move(control), why_not(Verb::build));
    }
    if (control.enabled()) control.key = ui::digit_key(at);
    control.preferred = !browsed_ && !reading_;
    return control;
}

void KiltaTable::draw_hand_card(Canvas& canvas, Rect place, std::size_t at) {
    const HandCard& card = view().player(showing_.front).hand[at];
    const Pick pick = pick_at(Zone::hand, at);
    Control control = hand_control(at);
    const Picks& chosen = composer_.draft() ? composer_.draft()->move.cards : composer_.selected();
    const Pick* found = std::ranges::find_if(chosen, [&](const Pick& each) { return each.is_same_card(pick); });
    const bool selected = found != chosen.end();

    const bool is_tile = place.h < 170;
    const float rise = is_tile ? 0 : card_rise;
    // The control stays put, so that a card does not slip from under the mouse as it rises.
    const Rect reach{place.x, place.y - rise, place.w, place.h + rise};
    place.y -= selected ? rise : canvas.hovers(control.id) && control.enabled() ? rise / 3 : 0;
    {
        const auto laid = choreography_.lay_card(canvas, {Zone::hand, showing_.front}, at, card.id, place);
        const bool counts_now = card.id != no_card && showing_.front == view().active;
        const int worth = view().worth(card.guise);
        draw_card(canvas, place, content(), card.id, words_,
                  {counts_now ? std::optional(worth) : std::nullopt, card.guise.face});
        if (selected || control.enabled()) ui::light_up(canvas, place, card_radius, selected);
        if (!selected && !control.refusal.empty()) dim_card(canvas, place);
        if (place.w >= 140) draw_card_key(canvas, place, control.key);

        const Point on_tile{place.centre().x, place.y + 52};
        if (selected) {
            const bool pays = composer_.slot() && !is_tile && !view().traits(card.guise).copies;
            draw_tag(canvas, is_tile ? on_tile : Point{place.centre().x, place.bottom() + 15}, "icons/check",
                     pays ? words_("kilta.pays", {{"n", worth}}) : std::to_string(found - chosen.begin() + 1), gold);
        } else if (has_stack() && composer_.stack()->names(pick)) {
            draw_tag(canvas, is_tile ? on_tile : Point{place.centre().x, place.y - 7}, "kilta/table/stack",
                     is_tile ? "" : words_("kilta.stack", {{"n", view().mover().next_stack()}}), leaf);
        }
    }
    card_control(canvas, reach, card.guise.face, std::move(control));
}

void KiltaTable::draw_own_deck(Canvas& canvas, Rect rect) {
    const Place place{Zone::deck, showing_.front};
    const bool is_small = rect.h < 200;
    Rect caption = rect.cut_bottom(is_small ? 32 : 44);
    if (!is_small) ui::key_cap(canvas, caption.cut_right(34, 2), {'a'}, parchment);
    canvas.text(caption, words_("kilta.deck-count", {{"n", count_of(view().player(place.owner).deck)}}),
                strong(22, parchment, Align::centre));
    const Rect pile = is_small ? rect.centred(72, 90) : rect.cut_bottom(208).centred(158, 204);
    draw_pile(canvas, pile, place);
    if (canvas.control(pile, browse_control("deck", place))) ui::light_up(canvas, pile, card_radius, false);
}

void KiltaTable::draw_own_discards(Canvas& canvas, Rect rect) {
    const Place place{Zone::discard, showing_.front};
    const OpenPile& cards = view().player(place.owner).discard;
    const bool is_small = rect.h < 200;
    canvas.text(rect.cut_bottom(is_small ? 32 : 44),
                words_(is_small ? "kilta.discards-short" : "kilta.discards", {{"n", count_of(cards)}}),
                strong(22, parchment, Align::centre));
    const Rect pile = is_small ? rect.centred(72, 90) : rect.cut_bottom(208).centred(158, 204);
    name_area(canvas, pile, "discard");
    draw_pile(canvas, pile, place);

    const CardId top = cards.empty() ? no_card : cards.back();
    Control browse = browse_control(path("discard", place.owner), place);
    const bool can_recall =
        top != no_card && may_start(Verb::build) && may_recall(view(), composer_.draft_for(Verb::build).move);
    if (can_recall) browse.tip = words_("kilta.recall-tip");
    if (card_control(canvas, pile, top, std::move(browse)) || can_recall)
        ui::light_up(canvas, pile, card_radius, can_recall);

    const Point middle{pile.centre().x, pile.y + (is_small ? 66.0F : 112.0F)};
    const auto recalled = std::ranges::count(composer_.selected(), Zone::discard, &Pick::zone);
    if (recalled > 0) return draw_tag(canvas, middle, "icons/check", "+" + std::to_string(recalled), gold);
    if (has_stack() && std::ranges::count(composer_.stack()->cards, Zone::discard, &Pick::zone) > 0)
        draw_tag(canvas, middle, "kilta/table/stack", "", leaf);
}

}  // namespace gamenight::kilta::screens
