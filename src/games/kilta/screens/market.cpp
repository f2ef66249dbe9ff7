#include "games/kilta/rules/market.hpp"

#include "games/kilta/screens/cards.hpp"
#include "games/kilta/screens/table.hpp"

namespace gamenight::kilta::screens {

void KiltaTable::draw_market(Canvas& canvas, const Rect& rect) {
    canvas.picture(rect, {"kilta/table/market", Fit::stretch});
    const Rect sign{rect.x + 84, rect.y, 224, 56};
    canvas.picture(sign, {"kilta/table/sign"});
    canvas.text(sign.inset(40, 6), words_("kilta.market"), title(34, parchment, Align::centre));

    if (const auto& button = showing_.awning_button)
        ui::button(canvas, Rect(rect).cut_top(44).cut_right(ui::natural_width(canvas, *button)).moved(-36, 1), *button);

    Rect shelf = rect.inset(30, 0);
    Rect counter = shelf.cut_bottom(rect.h * 0.158F, 8);
    shelf.cut_top(std::max(50.0F, shelf.h - 270));
    const auto pile_in = [](Rect column) { return column.cut_bottom(200).centred(156, 196); };
    const TextStyle caption = strong(22, parchment, Align::centre);

    const Rect deck = pile_in(shelf.cut_left(168));
    name_area(canvas, deck, "market-deck");
    draw_pile(canvas, deck, {Zone::market_deck});
    canvas.text(counter.cut_left(168).inset(0, 10), words_("kilta.market-deck", {{"n", count_of(view().market_deck)}}),
                caption);
    const float aisle = by_text_size(canvas, 44, 16);
    draw_bin(canvas, pile_in(shelf.cut_left(172, aisle)), counter.cut_left(172, aisle));
    if (may_start(Verb::buy)) {
        canvas.shortcut("next-slot", {'q'}, [this] { choose_next_slot(); });
        draw_card_key(canvas, sign.moved(44, 7), {'q'});
    }

    // The card in focus is the one shown large.
    if (std::exchange(slot_was_keyed_, false) && composer_.slot()) canvas.focus(slot_control(*composer_.slot()).id);

    // The cheapest slot is on the right.
    const std::vector<Rect> places = shelf.columns(market_slots, 0);
    const std::vector<Rect> tags = counter.columns(market_slots, 0);
    const float width = std::min(card_width, places[0].w - 12);
    choreography_.lay_pile({Zone::market}, shelf.centred(width, shelf.h));
    for (std::size_t slot = 0; slot < places.size(); ++slot) {
        const std::size_t at = places.size() - 1 - slot;
        draw_slot(canvas, places[at].centred(width, places[at].h), tags[at], id_at<Slot>(slot));
    }
}

Control KiltaTable::slot_control(Slot slot) {
    const std::string id = slot == bin_slot ? "buy-bin" : path("market", index(slot));
    if (const Option* option = option_at(Zone::market, index(slot))) {
        Control control = control_for(id, option->draft);
        control.key = ui::digit_key(market_slots - 1 - index(slot));
        return control;
    }
    // Nobody is choosing, so there is nothing to explain to someone who only reads the card.
    if (!can_act()) return {id};
    Verdict verdict = why_not(Verb::buy);
    if (!verdict) verdict = check_affordable(view(), slot);
    const auto choose = [this, slot] {
        close_trays();
        const auto& hint = showing_.hint;
        const bool is_hinted = hint && hint->move.verb == Verb::buy && hint->move.slot == slot;
        composer_.toggle(slot, is_hinted ? std::optional(hint->move) : std::nullopt);
    };
    return judged({id, choose}, verdict);
}

/// Goes through what can be afforded from the cheapest slot up, and after the last of it to nothing.
void KiltaTable::choose_next_slot() {
    slot_was_keyed_ = true;
    for (std::size_t at = composer_.slot() ? index(*composer_.slot()) + 1 : 0; at <= index(bin_slot); ++at) {
        if (const Control control = slot_control(id_at<Slot>(at)); control.enabled()) return control.action();
    }
    composer_.clear();
}

void KiltaTable::draw_slot(Canvas& canvas, const Rect& place, const Rect& tag, Slot slot) {
    const CardId card = card_in(view(), slot);
    if (card == no_card) return draw_empty_place(canvas, place);
    Control control = slot_control(slot);
    const bool lit = control.enabled();
    const bool chosen = composer_.slot() == slot;
    {
        const auto laid = choreography_.lay_card(canvas, {Zone::market}, index(slot), card, place);
        draw_card(canvas, place, content(), card, words_);
        if (lit) ui::light_up(canvas, place, card_radius, chosen || canvas.hovers(control.id));
        if (!lit && can_act()) dim_card(canvas, place);
        draw_card_key(canvas, place, control.key);
    }
    card_control(canvas, place, card, std::move(control));

    const bool bright = lit || !can_act();
    Rect pill = tag.centred(164, 38);
    name_area(canvas, pill, path("price", index(slot)));
    canvas.panel(pill, disc(chosen ? gold : bright ? parchment : rgb(0x352b29)));
    const Rect coin = pill.cut_left(46).centred(52, 52);
    canvas.picture(coin, {bright ? "kilta/table/coin" : "kilta/table/coin-dull"});
    canvas.text(coin.inset(4), std::to_string(price(view(), slot)),
                strong(30, bright ? ink : parchment, Align::centre));
    if (chosen) canvas.icon(pill.cut_right(26).centred(20, 20).moved(-5, 0), "check", ink);
    canvas.text(pill.inset(6, 3), words_("kilta.surcharge", {{"n", surcharge(slot)}}),
                plain(21, bright ? ink : parchment_dark, Align::centre));
}

void KiltaTable::draw_bin(Canvas& canvas, const Rect& place, const Rect& tag) {
    draw_pile(canvas, place, {Zone::bin});
    if (card_control(canvas, place, card_in(view(), bin_slot), browse_control("bin", {Zone::bin})))
        ui::light_up(canvas, place, card_radius, false);

    Control buy = slot_control(bin_slot);
    if (!buy.enabled())
        return canvas.text(tag.inset(4, 10), words_("kilta.bin", {{"n", count_of(view().bin)}}),
                           strong(22, parchment, Align::centre));
    const bool chosen = composer_.slot() == bin_slot;
    if (chosen) ui::light_up(canvas, place, card_radius, true);
    ui::button(canvas, tag.inset(0, 5),
               {.control = std::move(buy),
                .label = words_("kilta.buy-for", {{"n", price(view(), bin_slot)}}),
                .tone = chosen ? Tone::chosen : Tone::lit});
}

}  // namespace gamenight::kilta::screens
