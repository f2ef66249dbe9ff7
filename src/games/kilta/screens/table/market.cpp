#include "games/kilta/screens/table/market.hpp"

#include "games/kilta/rules/market.hpp"
#include "games/kilta/screens/cards.hpp"
#include "games/kilta/text/rules_text.hpp"
#include "shell/table/offers.hpp"

namespace gamenight::kilta::screens {

namespace {

/// What the price comes from: the slot's surcharge, or the price as it would be without the changes in force.
std::string price_note(const TableView& table, Slot slot) {
    const int usual = table.view.card(card_in(table.view, slot)).value + surcharge(slot);
    return usual == price(table.view, slot) ? table.words("kilta.surcharge", {{"n", surcharge(slot)}})
                                            : table.words("kilta.usual-price", {{"n", usual}});
}

std::string price_tip(const TableView& table, Slot slot) {
    const View& view = table.view;
    const CardId card = card_in(view, slot);
    std::string tip = table.words("kilta.price-tip", {{"n", view.card(card).value}, {"m", surcharge(slot)}});
    for (std::size_t at = 0; at < view.terms.size(); ++at) {
        const Term& term = view.terms[at];
        if (term.quantity == Quantity::price && table.content().matches(card, term.cards))
            tip += '\n' + worded(table.content(), term, at >= view.lasting_terms, table.words);
    }
    return tip;
}

}  // namespace

void MarketArea::draw(Canvas& canvas, const Rect& rect) const {
    canvas.picture(rect, {"kilta/table/market", Fit::stretch});
    // In a low market the cards reach up over the awning.
    const bool has_sign = rect.h > 320;
    const Rect sign{rect.x + 84, rect.y, 224, 56};
    if (has_sign) {
        canvas.picture(sign, {"kilta/table/sign"});
        canvas.text(sign.inset(40, 6), table.words("kilta.market"), title(text_size::large, parchment, Align::centre));
    }

    if (const auto& button = awning_button; button && !canvas.is_television())
        ui::button(canvas, Rect(rect).cut_top(44).cut_right(ui::natural_width(canvas, *button)).moved(-36, 1), *button);

    Rect shelf = rect.inset(30, 0);
    Rect counter = shelf.cut_bottom(rect.h * 0.158F, 8);
    shelf.cut_top(std::max(has_sign ? 50.0F : 6.0F, shelf.h - 270));
    const auto pile_in = [](Rect column) {
        const float height = std::min(column.h, 200.0F);
        return column.cut_bottom(height).centred(156, height - 4);
    };
    const TextStyle caption = strong(text_size::body, parchment, Align::centre);

    const Rect deck = pile_in(shelf.cut_left(168));
    name_area(canvas, deck, "market-deck");
    cards.draw_pile(canvas, deck, {Zone::market_deck});
    canvas.text(counter.cut_left(168).inset(0, 5),
                table.words("kilta.market-deck", {{"n", count_of(table.view.market_deck)}}), caption);
    const float aisle = by_text_size(canvas, 44, 16);
    draw_bin(canvas, pile_in(shelf.cut_left(172, aisle)), counter.cut_left(172, aisle));
    if (offers.may_start(Verb::buy)) {
        const Offer next = offers.next_slot();
        canvas.shortcut(next.id, {next.key}, [&keyed = slot_was_keyed, take = next.take] {
            keyed = true;
            take();
        });
        if (has_sign) draw_card_key(canvas, sign.moved(44, 7), {next.key});
    }

    // The card in focus is the one shown large.
    if (std::exchange(slot_was_keyed, false) && offers.composer().slot())
        canvas.focus(offers.slot(*offers.composer().slot()).id);

    // The cheapest slot is on the right.
    const std::vector<Rect> places = shelf.columns(market_slots, 0);
    const std::vector<Rect> tags = counter.columns(market_slots, 0);
    const float width = std::min(card_width, places[0].w - 12);
    cards.motion().lay_pile({Zone::market}, shelf.centred(width, shelf.h));
    for (std::size_t slot = 0; slot < places.size(); ++slot) {
        const std::size_t at = places.size() - 1 - slot;
        draw_slot(canvas, places[at].centred(width, places[at].h), tags[at], id_at<Slot>(slot));
    }
}

void MarketArea::draw_slot(Canvas& canvas, const Rect& place, const Rect& tag, Slot slot) const {
    const CardId card = card_in(table.view, slot);
    if (card == no_card) return draw_empty_place(canvas, place);
    Control control = control_for(offers.slot(slot));
    const bool lit = control.enabled();
    const bool chosen = offers.composer().slot() == slot;
    {
        const auto laid = cards.motion().lay_card(canvas, {Zone::market}, index(slot), card, place);
        draw_card(canvas, place, table.content(), card, table.words);
        if (lit) ui::light_up(canvas, place, card_radius, chosen || canvas.hovers(control.id));
        if (!lit && table.can_act) dim_card(canvas, place);
        draw_card_key(canvas, place, control.key);
    }
    cards.add_control(canvas, place, card, std::move(control));

    const bool bright = lit || !table.can_act;
    Rect pill = tag.centred(164, 38);

    canvas.control(pill, {.id = path("price", index(slot)), .tip = price_tip(table, slot), .reach = ui::Reach::mouse});
    canvas.panel(pill, disc(chosen ? gold : bright ? parchment : rgb(0x352b29)));
    const Rect coin = pill.cut_left(46).centred(52, 52);
    canvas.picture(coin, {bright ? "kilta/table/coin" : "kilta/table/coin-dull"});
    canvas.text(coin.inset(4), std::to_string(price(table.view, slot)),
                strong(text_size::heading, bright ? ink : parchment, Align::centre));
    if (chosen) canvas.icon(pill.cut_right(26).centred(20, 20).moved(-5, 0), "check", ink);
    canvas.text(pill.inset(6, 3), price_note(table, slot),
                plain(text_size::body, bright ? ink : parchment_dark, Align::centre));
}

void MarketArea::draw_bin(Canvas& canvas, const Rect& place, const Rect& tag) const {
    cards.draw_pile(canvas, place, {Zone::bin});
    if (cards.add_control(canvas, place, card_in(table.view, bin_slot), trays.browse_control("bin", {Zone::bin})))
        ui::light_up(canvas, place, card_radius, false);

    Control buy = control_for(offers.slot(bin_slot));
    if (!buy.enabled())
        return canvas.text(tag.inset(4, 5), table.words("kilta.bin", {{"n", count_of(table.view.bin)}}),
                           strong(text_size::body, parchment, Align::centre));
    const bool chosen = offers.composer().slot() == bin_slot;
    if (chosen) ui::light_up(canvas, place, card_radius, true);
    ui::button(canvas, tag.inset(0, 5),
               {.control = std::move(buy),
                .label = table.words("kilta.buy-for", {{"n", price(table.view, bin_slot)}}),
                .tone = chosen ? Tone::chosen : Tone::lit});
}

}  // namespace gamenight::kilta::screens
