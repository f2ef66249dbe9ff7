#include "games/kilta/screens/table/table.hpp"

#include "games/kilta/composer/next_offers.hpp"
#include "games/kilta/rules/market.hpp"
#include "games/kilta/screens/cards.hpp"
#include "games/kilta/screens/table/card_trays.hpp"
#include "games/kilta/screens/table/hand.hpp"
#include "games/kilta/screens/table/market.hpp"
#include "games/kilta/screens/table/opponent.hpp"
#include "games/kilta/screens/table/rail.hpp"
#include "games/kilta/screens/table/recap.hpp"
#include "games/kilta/screens/table/stall.hpp"
#include "shell/table/offers.hpp"

namespace gamenight::kilta::screens {

KiltaTable::KiltaTable(const Words& words, KiltaComposer::Submit submit)
    : table_{words}, composer_(table_.view, [this, submit = std::move(submit)](const Move& move) {
          made_ = move;
          submit(move);
      }) {}

void KiltaTable::follow(Canvas& canvas, const Showing& showing) {
    View& view = table_.view;
    if (showing.view != view) composer_.clear();
    if (showing.view.viewer != view.viewer || showing.view.turn != view.turn) {
        recap_read_ = false;
    } else if (made_) {
        recap_read_ = true;
    }
    if (composer_.take_advanced()) trays_.close();
    view = showing.view;
    table_.names = showing.names;
    table_.portraits = showing.log.portraits;
    table_.front = showing.front;
    table_.can_act = !showing.notice;
    cards_.motion().begin(canvas, view, showing.events, std::exchange(made_, std::nullopt));
    // Never carried over from the last build, which may have shown another player's secrets.
    cards_.zoom(view.technique ? view.technique->face : no_card);
    if (!composer_.selected().empty()) cards_.zoom(card_at(view, {}, composer_.selected().back()));
    if (composer_.slot()) cards_.zoom(card_in(view, *composer_.slot()));
}

void KiltaTable::build(Canvas& canvas, const Showing& showing) {
    follow(canvas, showing);
    const Offers offers(table_, composer_, showing.hint ? std::optional(showing.hint->move) : std::nullopt);
    const std::size_t seat_count = table_.view.seat_count();

    Rect area = table_area(canvas).inset(20, 14);
    const Rect rail = area.cut_right(large_card_width(canvas), 20);
    const float spare = area.h - 1052;
    const std::vector<Rect> seats = area.cut_top(128, gap).columns(seat_count - 1, gap);
    for (std::size_t at = 0; at < seats.size(); ++at)
        OpponentPanel{table_, offers, cards_, trays_}.draw(canvas, seats[at],
                                                           seat_after(table_.front, at + 1, seat_count));

    const Rect middle = area.cut_top(by_text_size(canvas, 534, 490) + spare / 2, gap);
    Rect market = middle;
    const Rect stall = market.cut_bottom(by_text_size(canvas, 164, 146), gap);
    name_area(canvas, market, "market");
    name_area(canvas, stall, "stall");
    MarketArea{table_, offers, cards_, trays_, showing.awning_button, slot_was_keyed_}.draw(canvas, market);
    StallArea{table_, offers, cards_, trays_}.draw(canvas, stall);

    const bool is_curtained = showing.notice && showing.notice->is_curtain;
    if (is_curtained) {
        draw_curtain(canvas, area, *showing.notice, table_, cards_.motion());
    } else {
        Rect hand = area;
        const Rect bar = hand.cut_top(by_text_size(canvas, 76, 120), gap);
        name_area(canvas, hand, "hand");
        name_area(canvas, bar, "prompt");
        HandArea{table_, offers, cards_, trays_}.draw(canvas, hand);
        if (showing.notice) {
            draw_notice_bar(canvas, bar, *showing.notice);
        } else {
            draw_prompt_bar(canvas, bar, table_, offers, showing.hint ? showing.hint->reason : "");
        }
        if (was_curtained_) raise_curtain(canvas, area);
    }
    was_curtained_ = is_curtained;

    draw_trays(canvas, middle, showing, offers);
    draw_rail(canvas, rail, showing);
    if (showing.hint) mark_hinted(canvas, offers_towards(showing.hint->move, table_.view, offers, trays_.browsed()));
    cards_.motion().finish(canvas, table_.words, middle.centred(card_width + 30, 300));
}

void KiltaTable::draw_trays(Canvas& canvas, const Rect& rect, const Showing& showing, const Offers& offers) {
    using enum TrayState::Reading;
    const RecapPanel news{table_, showing.recap, cards_, trays_};
    canvas.shortcut("piles", {'a'}, trays_.next_pile(table_.front, table_.view.seat_count()));
    if (news.has_news()) canvas.shortcut("recap", {'n'}, trays_.toggle(recap));
    canvas.shortcut("log", {'l'}, trays_.toggle(log));
    if (trays_.reading() == log) {
        Rect inside = draw_tray_frame(canvas, rect);
        ui::button(canvas, inside.cut_right(200, gap).cut_top(48), trays_.close_button(table_.words));
        draw_game_log(canvas, inside, showing.log);
    } else if (trays_.reading() == recap && news.has_news()) {
        news.draw_tray(canvas, rect);
    } else {
        CardTrays{table_, offers, cards_, trays_}.draw(canvas, rect);
    }
}

void KiltaTable::draw_rail(Canvas& canvas, Rect rect, const Showing& showing) {
    draw_rail_buttons(canvas, rect.cut_top(128, gap), showing.rail_buttons);
    const Rect zoom = rect.cut_top(large_card_height(canvas), gap);
    const RecapPanel news{table_, showing.recap, cards_, trays_};
    if (news.has_news() && !recap_read_) {
        news.draw_digest(canvas, rect);
    } else if (trays_.reading() == TrayState::Reading::log) {
        canvas.panel(rect, dark_panel);
    } else {
        draw_game_log(canvas, rect, showing.log);
    }
    if (cards_.zoomed() == no_card) return draw_player_aid(canvas, zoom, showing.aid_button, table_.words);
    draw_large_card(canvas, zoom, table_.content(), cards_.zoomed(), table_.words);
}

void KiltaTable::draw_game_log(Canvas& canvas, const Rect& rect, const Log& log) {
    const int round_number = (table_.view.turn - 1) / count_of(table_.view.players) + 1;
    draw_log(canvas, rect, log, table_.words("log.round", {{"n", round_number}}), trays_.log_pages(), table_.words);
}

bool KiltaTable::step_back() {
    const bool had_tray = trays_.is_open();
    trays_.close();
    return had_tray || composer_.step_back();
}

void KiltaTable::reset() {
    composer_.clear();
    trays_.close();
}

void KiltaTable::cut() {
    reset();
    cards_.motion().cut();
}

std::vector<KeyRow> KiltaTable::keys(const Words& words) {
    return {{{"1–9"}, words("kilta.keys.digits")}, {{"Q"}, words("kilta.keys.market")},
            {{"B"}, words("kilta.keys.build")},    {{"T", "U"}, words("kilta.keys.play")},
            {{"D"}, words("kilta.keys.discard")},  {{"E"}, words("kilta.keys.confirm")},
            {{"O"}, words("kilta.keys.curtain")},  {{"A"}, words("kilta.keys.piles")},
            {{"N"}, words("kilta.keys.recap")}};
}

}  // namespace gamenight::kilta::screens
