#include "games/kilta/screens/table/table.hpp"

#include <ranges>

#include "games/kilta/composer/next_offers.hpp"
#include "games/kilta/composer/prompt.hpp"
#include "games/kilta/rules/knowledge.hpp"
#include "games/kilta/rules/market.hpp"
#include "games/kilta/screens/cards.hpp"
#include "games/kilta/screens/table/card_trays.hpp"
#include "games/kilta/screens/table/hand.hpp"
#include "games/kilta/screens/table/last_turn.hpp"
#include "games/kilta/screens/table/market.hpp"
#include "games/kilta/screens/table/rail.hpp"
#include "games/kilta/screens/table/seat_panel.hpp"
#include "games/kilta/screens/table/sideboard_row.hpp"
#include "games/kilta/screens/table/stall.hpp"
#include "shell/table/offers.hpp"
#include "shell/table/table_options.hpp"

namespace gamenight::kilta::screens {

KiltaTable::KiltaTable(const Words& words, KiltaComposer::Submit submit)
    : table_{words}, composer_(table_.view, [this, submit = std::move(submit)](const Move& move) {
          made_ = move;
          submit(move);
      }) {}

void KiltaTable::follow(Canvas& canvas, const Showing& showing) {
    View& view = table_.view;
    if (showing.view != view) composer_.clear();

    if (composer_.take_advanced()) trays_.close();
    view = showing.view;
    table_.names = showing.names;
    table_.portraits = showing.log.portraits;
    table_.looks = showing.looks;
    table_.front = showing.front;
    table_.can_act = !showing.notice;
    table_.take_back = showing.take_back;
    table_.phone_seats = showing.phone_seats;
    const Events replayed = std::exchange(replayed_, {});
    if (showing.shows_hand != showed_hand_ || !replayed.empty()) cards_.motion().cut();
    // The others need a moment to turn round.
    const ui::Time lead_in(showing.calls_room ? 600 : 0);
    cards_.motion().begin(canvas, view, showing.events.empty() ? replayed : showing.events,
                          std::exchange(made_, std::nullopt), lead_in);
    if (showing.calls_room) canvas.sound(ui::Sound::turn);
    // Not every phone can buzz.
    const bool is_new_turn = std::ranges::any_of(
        showing.events, [](const Event& event) { return std::holds_alternative<TurnBegan>(event); });
    if (is_new_turn && showing.phone_seats.contains(view.active)) canvas.sound(ui::Sound::turn, ui::Time(1500));
    // Never carried over from the last build, which may have shown another player's secrets.
    cards_.zoom(view.running.empty() ? no_card : view.running.back().source.face);
    if (!composer_.selected().empty()) cards_.zoom(card_at(view, {}, composer_.selected().back()));
    if (composer_.slot()) cards_.zoom(card_in(view, *composer_.slot()));
}

KiltaTable::Places KiltaTable::places_on_desk(const Canvas& canvas, const Showing& showing) {
    Rect area = table_area(canvas).inset(20, 14);
    Places places{.rail = area.cut_right(large_card_width(canvas), 20), .bar_height = by_text_size(canvas, 76, 120)};
    const float spare = area.h - 1052;
    // The sideboard takes its room from the market and the stall.
    const bool has_row = showing.view.is_lively();
    places.market = area.cut_top((has_row ? 326 : by_text_size(canvas, 356, 330)) + spare / 2, gap);
    places.seats = area.cut_top(128, has_row ? 4 : gap);
    if (has_row) places.sideboard = area.cut_top(sideboard_height, 8);
    if (showing.shows_hand) places.stall = area.cut_top(has_row ? 146 : by_text_size(canvas, 164, 146), gap);
    places.lower = area;
    return places;
}

/// The seats and the stall share one row, which goes to whichever is spoken of.
KiltaTable::Places KiltaTable::places_on_television(const Canvas& canvas, const Showing& showing) {
    Rect area = table_area(canvas).inset(12, 6);
    Places places{.market = area.cut_top(std::clamp(area.h * 0.36F, 232.0F, 330.0F), 6), .bar_height = 70};
    if (showing.shows_hand && !is_about(showing.attention, {"seat/"}) &&

        (is_about(showing.attention, {"stack/", "next-stack"}) || std::ranges::count(showing.attention, "stall") > 0)) {
        places.stall = area.cut_top(136, 6);
    } else {
        places.seats = area.cut_top(122, 6);
    }
    if (showing.view.is_lively()) places.sideboard = area.cut_top(sideboard_height - 6, 6);
    places.lower = area;
    return places;
}

void KiltaTable::build(Canvas& canvas, const Showing& showing) {
    follow(canvas, showing);
    const Offers offers(table_, composer_, showing.hint ? std::optional(showing.hint->move) : std::nullopt);

    auto [rail, market, seats, sideboard, stall, lower, bar_height] =
        canvas.is_television() ? places_on_television(canvas, showing) : places_on_desk(canvas, showing);
    const float spacing = canvas.is_television() ? 6 : gap;
    const Rect area = Rect{market.x, market.bottom() + spacing, market.w, 0}.joined(lower);
    const Rect middle = market.joined({market.x, lower.y - spacing, 0, 0})
                            .joined({market.x, market.y, 0, canvas.is_television() ? 0 : 662.0F});
    name_area(canvas, market, "market");
    MarketArea{table_, offers, cards_, trays_, showing.awning_button, slot_was_keyed_}.draw(canvas, market);
    // The table's own rules hang on the awning, between the sign and its button. A television has no room there.
    Rect common{market.x + 370, market.y + 3, market.w - (showing.awning_button ? 700.0F : 410.0F),
                sideboard_height - 2};
    if (canvas.is_television())
        common = side_items(table_, offers, std::nullopt).empty() ? Rect{}
                                                                  : sideboard.cut_right(sideboard.w * 0.4F, spacing);
    if (common.area() > 0) SideboardRow{table_, offers, cards_, trays_, std::nullopt}.draw(canvas, common);
    if (stall.area() > 0) draw_stall_row(canvas, stall, showing, offers);
    const Rect bar = showing.shows_hand ? lower.cut_top(bar_height, spacing) : lower.cut_bottom(bar_height, spacing);
    if (showing.shows_hand) {
        name_area(canvas, lower, "hand");
        HandArea{table_, offers, cards_, trays_}.draw(canvas, lower);
    } else {
        draw_public_table(canvas, lower, showing, offers);
    }
    draw_bar(canvas, bar, showing, offers);
    const std::vector<Rect> places = seats.columns(table_.view.seat_count(), spacing);
    for (std::size_t at = 0; at < places.size() && seats.area() > 0; ++at) {
        const Seat seat = id_at<Seat>(at);
        SeatPanel{table_, offers, cards_, trays_, seat, showing.shows_hand && seat == table_.front}.draw(canvas,
                                                                                                         places[at]);
    }
    const std::vector<Rect> rows = sideboard.columns(table_.view.seat_count(), spacing);
    for (std::size_t at = 0; at < rows.size() && sideboard.area() > 0; ++at)
        SideboardRow{table_, offers, cards_, trays_, id_at<Seat>(at)}.draw(canvas, rows[at]);
    if (canvas.is_television() && stall.area() <= 0) name_area(canvas, places[index(table_.front)], "stall");
    if (!std::exchange(showed_hand_, showing.shows_hand) && showing.shows_hand) raise_curtain(canvas, area);
    // A question on the way to a move matters more than the reason for the move.
    if (showing.hint && !composer_.draft() && !trays_.is_open())
        draw_hint(canvas, seats.area() > 0 ? seats : stall, showing.hint->reason);
    // A guess is made with the stalls in sight.
    const bool is_public_guess = !showing.shows_hand && offers.prompt() && !trays_.is_open();
    draw_trays(canvas, is_public_guess ? area : middle, showing, offers);
    if (rail.area() > 0) draw_rail(canvas, rail, showing);
    if (showing.hint) mark_hinted(canvas, offers_towards(showing.hint->move, table_.view, offers, trays_.browsed()));
    cards_.motion().finish(canvas, table_.words, market.centred(card_width + 30, 300));
}

void KiltaTable::draw_public_table(Canvas& canvas, const Rect& rect, const Showing& showing, const Offers& offers) {
    const std::vector<Rect> columns = rect.columns(table_.view.seat_count(), gap);
    for (std::size_t at = 0; at < columns.size(); ++at) {
        const Seat seat = id_at<Seat>(at);
        Rect column = columns[at];
        const std::span<const Event> turn = latest_turn_of(seat, showing.latest_round);
        const Callback replay = [this, events = Events(turn.begin(), turn.end())] { replayed_ = events; };
        const LastTurn last_turn{table_, cards_, seat, turn, replay, showing.peeks[at]};
        const float stall = columns.size() > 2 ? 164 : 116;
        const float hand =
            table_.view.viewer.open_hands.contains(seat) && column.h - (canvas.is_television() ? 0 : stall + 8) > 240
                ? 104
                : 0;
        // The room has only now to read the latest turn, and the seat's panel has the stall too.
        const bool is_latest = !turn.empty() && std::get<TurnBegan>(turn.front()).turn >= table_.view.turn - 1;
        const bool needs_room = is_latest && last_turn.full_height(canvas, column.w) > column.h - stall - hand - 2 * 8;
        if (!canvas.is_television() && !needs_room)
            StallArea{table_, offers, cards_, trays_, seat}.draw_small(canvas, column.cut_top(stall, 8));
        if (hand > 0) draw_hand_list(canvas, column.cut_top(hand, 8), table_, cards_, seat);
        last_turn.draw(canvas, column);
    }
}

void KiltaTable::draw_stall_row(Canvas& canvas, const Rect& rect, const Showing& showing, const Offers& offers) {
    const SeatSet open_rivals = table_.view.viewer.open_hands.without(SeatSet(table_.front));
    if (!showing.lists_open_hands || open_rivals.empty())
        return StallArea{table_, offers, cards_, trays_, table_.front}.draw(canvas, rect);
    const std::vector<Rect> columns = rect.columns(table_.view.seat_count(), gap);
    for (std::size_t at = 0; at < columns.size(); ++at) {
        const Seat seat = id_at<Seat>(at);
        if (open_rivals.contains(seat)) {
            draw_hand_list(canvas, columns[at], table_, cards_, seat);
        } else {
            StallArea{table_, offers, cards_, trays_, seat}.draw_small(canvas, columns[at]);
        }
    }
}

void KiltaTable::draw_bar(Canvas& canvas, Rect rect, const Showing& showing, const Offers& offers) const {
    if (canvas.is_television()) {
        for (Button each : showing.rail_buttons | std::views::reverse) {
            if (each.control.id == "redo") continue;
            each.control.tip = std::exchange(each.label, {});
            ui::button(canvas, rect.cut_right(58, 6), std::move(each));
        }
        if (const auto& awning = showing.awning_button)
            canvas.shortcut(awning->control.id, awning->control.key, awning->control.action);
    }
    if (showing.close_button)
        ui::button(canvas, rect.cut_left(canvas.is_television() ? 58 : 92, 8), *showing.close_button);
    // N is the other key for looking at the last turns.
    if (showing.close_button) canvas.shortcut("last-turns", {'n'}, showing.close_button->control.action);
    name_area(canvas, rect, "prompt");
    if (showing.notice) return draw_notice_bar(canvas, rect, *showing.notice);
    draw_prompt_bar(canvas, rect, table_, offers, showing.mishaps, is_about(showing.attention, {"do/"}));
}

void KiltaTable::draw_trays(Canvas& canvas, const Rect& rect, const Showing& showing, const Offers& offers) {
    canvas.shortcut("piles", {'a'}, trays_.next_pile(table_.front, table_.view.seat_count()));

    canvas.shortcut("log", {'l'}, trays_.toggle_log());
    if (trays_.shows_log()) {
        Rect inside = draw_tray_frame(canvas, rect);
        ui::button(canvas, inside.cut_right(200, gap).cut_top(48), trays_.close_button(table_.words));
        draw_game_log(canvas, inside, showing.log);

    } else {
        CardTrays{table_, offers, cards_, trays_}.draw(canvas, rect);
    }
}

void KiltaTable::draw_rail(Canvas& canvas, Rect rect, const Showing& showing) {
    draw_rail_buttons(canvas, rect.cut_top(128, gap), showing.rail_buttons);
    const Rect zoom = rect.cut_top(large_card_height(canvas), gap);
    if (trays_.shows_log()) {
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

CardDrawing KiltaTable::pointed_card() const {
    if (cards_.zoomed() == no_card) return {};
    return [this, card = cards_.zoomed()](Canvas& canvas, const Rect& rect) {
        draw_large_card(canvas, rect, table_.content(), card, table_.words);
    };
}

bool KiltaTable::step_back() {
    const bool had_tray = trays_.is_open();
    trays_.close();
    if (had_tray || composer_.step_back()) return true;
    if (!may_cancel_move(table_)) return false;
    std::exchange(table_.take_back, {})();
    return true;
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
    return {{{"1–9"}, words("kilta.keys.digits")},     {{"Q"}, words("kilta.keys.market")},
            {{"B"}, words("kilta.keys.build")},        {{"T", "U"}, words("kilta.keys.play")},
            {{"D"}, words("kilta.keys.discard")},      {{"E"}, words("kilta.keys.confirm")},
            {{"O", "N"}, words("kilta.keys.curtain")}, {{"A"}, words("kilta.keys.piles")}};
}

}  // namespace gamenight::kilta::screens
