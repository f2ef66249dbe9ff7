#include "games/kilta/screens/table/hand.hpp"

#include "games/kilta/composer/prompt.hpp"
#include "games/kilta/rules/copying.hpp"
#include "games/kilta/rules/stall.hpp"
#include "games/kilta/screens/cards.hpp"
#include "shell/table/offers.hpp"

namespace gamenight::kilta::screens {
namespace {

constexpr float narrowest_full_card = 174;
constexpr float card_rise = 24;

/// A pill that tells of a card, with its middle at `at`.
void draw_tag(Canvas& canvas, Point at, const std::string& picture, const std::string& text, Colour colour) {
    const auto own_size = canvas.plain_text();
    const TextStyle style = strong(text_size::small, ink);
    Rect tag = Rect::around(at, text.empty() ? 34 : canvas.width_of(text, style) + 44, 28);
    canvas.panel(tag, disc(colour, ink));
    canvas.picture(tag.cut_left(34).centred(20, 20), {.name = picture, .tint = ink});
    canvas.text(tag, text, style);
}

Rect place_of_pile(Rect area, bool is_small) {
    const float height = std::clamp(area.h - 24, 70.0F, 160.0F);
    return is_small ? area.centred(height * 0.8F, height) : area.cut_bottom(208).centred(158, 204);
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
        return row_of(area.h > 240 ? Rect{area.x, area.y + 32, area.w, area.h - 42}
                                   : Rect{area.x, area.y + 16, area.w, area.h - 22},
                      cards, std::max<std::size_t>(cards, 1));
    const std::size_t columns = (cards + 1) / 2;
    const std::vector<Rect> rows = area.inset(0, 9).rows(2, 10);
    std::vector<Rect> places = row_of(rows[0], columns, columns);
    for (std::size_t at = 0; places.size() < cards; ++at) places.push_back(places[at].moved(0, rows[1].y - rows[0].y));
    return places;
}

}  // namespace

void HandArea::draw(Canvas& canvas, const Rect& rect) const {
    canvas.picture(rect, {"kilta/table/felt", Fit::stretch});
    const Hand& hand = table.view.player(table.front).hand;
    Rect inside = rect.centred(rect.w - 32, std::min(rect.h, 300.0F));
    if (fits_one_row(inside.inset(184, 0), hand.size())) {
        draw_own_deck(canvas, inside.cut_left(164, 20));
        draw_own_discards(canvas, inside.cut_right(164, 20));
    } else {
        const std::vector<Rect> corners = inside.cut_left(116, 6).moved(-6, 0).inset(0, 6).rows(2, 0);
        draw_own_deck(canvas, corners[0]);
        draw_own_discards(canvas, corners[1]);
    }
    cards.motion().lay_pile({Zone::hand, table.front}, inside.centred(card_width, 230));
    const std::vector<Rect> places = hand_places(inside, hand.size());
    for (std::size_t at = 0; at < hand.size(); ++at) draw_hand_card(canvas, places[at], at);
    if (hand.empty()) canvas.text(inside, table.words("game.hand-empty"), plain(text_size::lead, mist, Align::centre));
}

void HandArea::draw_hand_card(Canvas& canvas, Rect place, std::size_t at) const {
    const HandCard& card = table.view.player(table.front).hand[at];
    const Pick pick = pick_at(Zone::hand, at);
    Control control = control_for(offers.hand_card(at));
    control.preferred = !trays.is_open();
    if (control.action) {
        control.action = [&trays = trays, take = control.action] {
            trays.close_log();
            take();
        };
    }
    const Picks& chosen = offers.composer().chosen();
    const Pick* found = std::ranges::find_if(chosen, [&](const Pick& each) { return each.is_same_card(pick); });
    const bool selected = found != chosen.end();

    const bool is_tile = place.h < 170;
    const float rise = is_tile ? 0 : card_rise;
    // The control stays put, so that a card does not slip from under the mouse as it rises.
    const Rect reach{place.x, place.y - rise, place.w, place.h + rise};
    place.y -= selected ? rise : canvas.hovers(control.id) && control.enabled() ? rise / 3 : 0;
    {
        const auto laid = cards.motion().lay_card(canvas, {Zone::hand, table.front}, at, card.id, place);
        const bool counts_now = card.id != no_card && table.front == table.view.active;
        const Guise guise = counts_now ? guise_when_used(table.view, at) : card.guise;
        const int worth = table.view.worth(guise);
        draw_card(canvas, place, table.content(), card.id, table.words,
                  {counts_now ? std::optional(worth) : std::nullopt, guise.face});
        if (selected || control.enabled()) ui::light_up(canvas, place, card_radius, selected);
        if (!selected && !control.refusal.empty()) dim_card(canvas, place);
        // From a sofa it would be taken for a second value.
        if (place.w >= 140 && !canvas.is_television()) draw_card_key(canvas, place, control.key);

        const Point on_tile{place.centre().x, place.y + 52};
        if (selected) {
            // Its place in the order, which must not be taken for a value.
            std::string text = chosen.size() > 1 ? std::to_string(found - chosen.begin() + 1) + '.' : "";
            if (offers.composer().slot()) {
                const std::string pays = worth_in_figures(table.view, at);
                text = is_tile ? pays : table.words("kilta.pays", {{"n", pays}});
            }
            draw_tag(canvas, is_tile ? on_tile : Point{place.centre().x, place.bottom() + 15}, "icons/check", text,
                     gold);
        } else if (offers.has_stack() && offers.stack().names(pick)) {
            draw_tag(canvas, is_tile ? on_tile : Point{place.centre().x, place.y - 7}, "kilta/table/stack",
                     is_tile ? "" : table.words("kilta.stack", {{"n", table.view.mover().next_stack()}}), leaf);
        }
    }
    cards.add_control(canvas, reach, card.guise.face, std::move(control));
}

void HandArea::draw_own_deck(Canvas& canvas, Rect rect) const {
    const Place place{Zone::deck, table.front};
    const bool is_small = rect.h < 252;
    Rect caption = rect.cut_bottom(is_small ? 32 : 44);
    if (!is_small) ui::key_cap(canvas, caption.cut_right(34, 2), {'a'}, parchment);
    canvas.text(caption, table.words("kilta.deck-count", {{"n", count_of(table.view.player(place.owner).deck)}}),
                strong(text_size::body, parchment, Align::centre));
    const Rect pile = place_of_pile(rect, is_small);
    cards.draw_pile(canvas, pile, place);
    if (canvas.control(pile, trays.browse_control("deck", place))) ui::light_up(canvas, pile, card_radius, false);
}

void HandArea::draw_own_discards(Canvas& canvas, Rect rect) const {
    const Place place{Zone::discard, table.front};
    const OpenPile& discards = table.view.player(place.owner).discard;
    const bool is_small = rect.h < 252;
    canvas.text(rect.cut_bottom(is_small ? 32 : 44),
                table.words(is_small ? "kilta.discards-short" : "kilta.discards", {{"n", count_of(discards)}}),
                strong(text_size::body, parchment, Align::centre));
    const Rect pile = place_of_pile(rect, is_small);
    name_area(canvas, pile, "discard");
    cards.draw_pile(canvas, pile, place);

    const CardId top = discards.empty() ? no_card : discards.back();
    Control browse = trays.browse_control(path("discard", place.owner), place);
    const bool can_recall = top != no_card && offers.may_start(Verb::build) &&
                            may_recall(table.view, offers.composer().draft_for(Verb::build).move);
    if (can_recall) browse.tip = table.words("kilta.recall-tip");
    if (cards.add_control(canvas, pile, top, std::move(browse)) || can_recall)
        ui::light_up(canvas, pile, card_radius, can_recall);

    const Point middle{pile.centre().x, pile.y + (is_small ? 66.0F : 112.0F)};
    const auto recalled = std::ranges::count(offers.composer().selected(), Zone::discard, &Pick::zone);
    if (recalled > 0) return draw_tag(canvas, middle, "icons/check", "+" + std::to_string(recalled), gold);
    if (offers.has_stack() && std::ranges::count(offers.stack().cards, Zone::discard, &Pick::zone) > 0)
        draw_tag(canvas, middle, "kilta/table/stack", "", leaf);
}

}  // namespace gamenight::kilta::screens
