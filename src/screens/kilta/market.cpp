#include "kilta/market.hpp"

#include "screens/kilta/cards.hpp"
#include "screens/kilta/table.hpp"

namespace gamenight::screens {

void KiltaTable::draw_market(Canvas& canvas, const Rect& rect) {
    canvas.picture(rect, {"kilta/table/market", Fit::stretch});
    const Rect sign{rect.x + 84, rect.y, 224, 56};
    canvas.picture(sign, {"kilta/table/sign"});
    canvas.text(sign.inset(40, 4), words_("kilta.market"), title(34, parchment, Align::centre));

    Rect shelf = rect.inset(30, 0);
    Rect counter = shelf.cut_bottom(rect.h * 0.158F, 8);
    shelf.cut_top(std::max(54.0F, shelf.h - 262));
    const auto pile_in = [](Rect column) { return column.cut_bottom(200).centred(154, 200); };

    const Rect deck = pile_in(shelf.cut_left(170));
    if (view().market_deck.empty()) {
        draw_empty_place(canvas, deck);
    } else {
        draw_card_back(canvas, deck);
    }
    canvas.text(counter.cut_left(170), words_("kilta.market-deck", {{"n", count_of(view().market_deck)}}),
                strong(22, parchment, Align::centre));
    draw_bin(canvas, pile_in(shelf.cut_left(176, 44)), counter.cut_left(176, 44));

    // The cheapest slot is on the right.
    const std::vector<Rect> places = shelf.columns(kilta::market_slots, 0);
    const std::vector<Rect> tags = counter.columns(kilta::market_slots, 0);
    for (std::size_t at = 0; at < places.size(); ++at) {
        draw_slot(canvas, places[at].centred(card_width - 2, places[at].h), tags[at],
                  id_at<kilta::Slot>(places.size() - 1 - at));
    }
}

Control KiltaTable::slot_control(kilta::Slot slot) {
    const std::string id = slot == kilta::bin_slot ? "buy-bin" : path("market", index(slot));
    if (const kilta::Option* option = option_at(kilta::Zone::market, index(slot)))
        return control_for(id, option->draft);
    std::string refusal = why_not(kilta::Verb::buy);
    if (refusal.empty()) refusal = explain(check_affordable(view(), slot));
    const auto choose = [this, slot] {
        browsed_.reset();
        composer_.toggle(slot);
    };
    return {id, choose, refusal};
}

void KiltaTable::draw_slot(Canvas& canvas, const Rect& place, const Rect& tag, kilta::Slot slot) {
    const kilta::CardId card = card_in(view(), slot);
    if (card == kilta::no_card) return draw_empty_place(canvas, place);
    Control control = slot_control(slot);
    const bool lit = control.enabled();
    const bool chosen = composer_.slot() == slot;
    draw_card(canvas, place, content(), card, words_);
    if (lit) ui::light_up(canvas, place, card_radius, chosen || canvas.hovers(control.id));
    if (!lit && can_act()) dim_card(canvas, place);
    // Nobody is choosing, so there is nothing to explain to someone who only reads the card.
    if (!can_act()) control = {control.id};
    card_control(canvas, place, card, std::move(control));

    const bool bright = lit || !can_act();
    Rect pill = tag.centred(164, 38);
    canvas.panel(pill, disc(chosen ? gold : bright ? parchment : rgb(0x352b29)));
    const Rect coin = pill.cut_left(46).centred(52, 52);
    canvas.picture(coin, {bright ? "kilta/table/coin" : "kilta/table/coin-dull"});
    canvas.text(coin, std::to_string(price(view(), slot)), strong(30, bright ? ink : parchment, Align::centre));
    canvas.text(pill.inset(6, 0), words_("kilta.surcharge", {{"n", surcharge(slot)}}),
                plain(21, bright ? ink : parchment_dark, Align::centre));
}

void KiltaTable::draw_bin(Canvas& canvas, const Rect& place, const Rect& tag) {
    const kilta::CardId card = card_in(view(), kilta::bin_slot);
    if (card == kilta::no_card) {
        draw_empty_place(canvas, place);
    } else {
        draw_card(canvas, place, content(), card, words_);
    }
    if (card_control(canvas, place, card, browse_control("bin", {kilta::Zone::bin})))
        ui::light_up(canvas, place, card_radius, false);

    Control buy = slot_control(kilta::bin_slot);
    if (!buy.enabled())
        return canvas.text(tag, words_("kilta.bin", {{"n", count_of(view().bin)}}),
                           strong(22, parchment, Align::centre));
    const bool chosen = composer_.slot() == kilta::bin_slot;
    if (chosen) ui::light_up(canvas, place, card_radius, true);
    ui::button(canvas, tag.inset(0, 5),
               {.control = std::move(buy),
                .label = words_("kilta.buy-for", {{"n", price(view(), kilta::bin_slot)}}),
                .tone = chosen ? Tone::primary : Tone::lit});
}

}  // namespace gamenight::screens
