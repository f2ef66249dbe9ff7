#include "games/kilta/screens/table.hpp"

#include "games/kilta/rules/check.hpp"
#include "games/kilta/rules/market.hpp"
#include "games/kilta/screens/cards.hpp"
#include "games/kilta/text/wording.hpp"

namespace gamenight::kilta::screens {
namespace {

void raise_curtain(Canvas& canvas, const Rect& rect) {
    canvas.sound(ui::Sound::turn);
    canvas.fly({.from = rect, .to = Rect(rect).cut_top(8), .duration = ui::Time(450)}, [&](const Rect& place) {
        canvas.picture(place, {"kilta/table/curtain", Fit::stretch});
    });
}

}  // namespace

KiltaTable::KiltaTable(const Words& words, KiltaComposer::Submit submit)
    : words_(words), composer_(showing_.view, [this, submit = std::move(submit)](const Move& move) {
          made_ = move;
          submit(move);
      }) {}

void KiltaTable::build(Canvas& canvas, Showing showing) {
    if (showing.view != view()) composer_.clear();
    if (showing.view.viewer != view().viewer || showing.view.turn != view().turn) {
        recap_read_ = false;
    } else if (made_) {
        recap_read_ = true;
    }
    const bool was_curtained = showing_.notice && showing_.notice->is_curtain;
    showing_ = std::move(showing);
    choreography_.begin(canvas, view(), showing_.events, std::exchange(made_, std::nullopt));
    prompt_ = can_act() ? composer_.prompt() : std::nullopt;
    // Never carried over from the last build, which may have shown another player's secrets.
    zoomed_ = view().technique ? view().technique->face : no_card;
    if (!composer_.selected().empty()) zoomed_ = card_at(view(), {}, composer_.selected().back());
    if (composer_.slot()) zoomed_ = card_in(view(), *composer_.slot());

    Rect area = table_area(canvas).inset(20, 14);
    const Rect rail = area.cut_right(large_card_width(canvas), 20);
    const float spare = area.h - 1052;
    const std::vector<Rect> seats = area.cut_top(128, gap).columns(view().seat_count() - 1, gap);
    for (std::size_t at = 0; at < seats.size(); ++at)
        draw_opponent(canvas, seats[at], seat_after(showing_.front, at + 1, view().seat_count()));

    const Rect middle = area.cut_top(by_text_size(canvas, 534, 490) + spare / 2, gap);
    Rect market = middle;
    const Rect stall = market.cut_bottom(by_text_size(canvas, 164, 146), gap);
    name_area(canvas, market, "market");
    name_area(canvas, stall, "stall");
    draw_market(canvas, market);
    draw_stall(canvas, stall);
    if (showing_.notice && showing_.notice->is_curtain) {
        draw_curtain(canvas, area);
    } else {
        Rect hand = area;
        const Rect bar = hand.cut_top(by_text_size(canvas, 76, 120), gap);
        name_area(canvas, hand, "hand");
        name_area(canvas, bar, "prompt");
        draw_hand(canvas, hand);
        draw_prompt_bar(canvas, bar);
        if (was_curtained) raise_curtain(canvas, area);
    }
    canvas.shortcut("piles", {'a'}, [this] { browse_next_pile(); });
    if (has_recap()) canvas.shortcut("recap", {'n'}, toggle(Reading::recap));
    canvas.shortcut("log", {'l'}, toggle(Reading::log));
    if (reading_ == Reading::log) {
        draw_log_tray(canvas, middle);
    } else if (reading_ == Reading::recap && has_recap()) {
        draw_recap_tray(canvas, middle);
    } else if (browsed_) {
        draw_browsed_pile(canvas, middle);
    } else {
        draw_options_tray(canvas, middle);
    }
    draw_rail(canvas, rail);
    if (showing_.hint) mark_hinted(canvas, controls_for(showing_.hint->move));
    choreography_.finish(canvas, words_, middle.centred(card_width + 30, 300));
}

bool KiltaTable::step_back() {
    const bool had_tray = reading_ || browsed_;
    close_trays();
    return had_tray || composer_.step_back();
}

Callback KiltaTable::toggle(Reading reading) {
    return [this, reading] {
        const bool was_open = reading_ == reading;
        close_trays();
        if (!was_open) reading_ = reading;
    };
}

void KiltaTable::close_trays() {
    browsed_.reset();
    reading_.reset();
    log_pages_.clear();
    tray_page_ = 0;
}

void KiltaTable::reset() {
    composer_.clear();
    close_trays();
}

void KiltaTable::cut() {
    reset();
    choreography_.cut();
}

std::vector<KeyRow> KiltaTable::keys(const Words& words) {
    return {{{"1–9"}, words("kilta.keys.digits")}, {{"Q"}, words("kilta.keys.market")},
            {{"B"}, words("kilta.keys.build")},    {{"T", "U"}, words("kilta.keys.play")},
            {{"D"}, words("kilta.keys.discard")},  {{"E"}, words("kilta.keys.confirm")},
            {{"O"}, words("kilta.keys.curtain")},  {{"A"}, words("kilta.keys.piles")},
            {{"N"}, words("kilta.keys.recap")}};
}

Control KiltaTable::judged(Control control, const Verdict& verdict) const {
    control.refusal = verdict ? explain(content(), *verdict, words_) : "";
    control.rule = verdict ? verdict->rule : "";
    return control;
}

Verdict KiltaTable::why_not(Verb verb) const {
    return prompt_ ? refuse("kilta.refused.answer-first") : check_moment(view(), verb);
}

void KiltaTable::name_area(Canvas& canvas, const Rect& rect, std::string id) {
    canvas.control(rect, {.id = std::move(id), .reach = ui::Reach::mouse});
}

Control KiltaTable::control_for(std::string id, const Draft& draft) {
    const auto advance = [this, draft] {
        close_trays();
        composer_.advance(draft);
    };
    return judged({std::move(id), advance}, check_draft(view(), draft));
}

const Option* KiltaTable::option_at(Zone zone, std::size_t at) const {
    if (!prompt_) return nullptr;
    const auto found = std::ranges::find(prompt_->options, pick_at(zone, at), &Option::pick);
    return found == prompt_->options.end() ? nullptr : &*found;
}

Control KiltaTable::browse_control(std::string id, Place place) {
    return {std::move(id), [this, place] {
                const bool was_open = browsed_ == place;
                close_trays();
                if (!was_open) browsed_ = place;
            }};
}

bool KiltaTable::card_control(Canvas& canvas, const Rect& rect, CardId card, Control control) {
    const bool hovered = canvas.control(rect, std::move(control));
    if (hovered && card != no_card) zoomed_ = card;
    return hovered;
}

void KiltaTable::draw_pile(Canvas& canvas, const Rect& rect, Place place) {
    const Player& player = view().player(place.owner);
    const OpenPile& cards = place.zone == Zone::discard ? player.discard
                            : place.zone == Zone::bin   ? view().bin
                                                        : view().market_deck;
    const bool is_deck = place.zone == Zone::deck;
    const std::size_t count = is_deck ? player.deck.size() : cards.size();
    if (count == 0) {
        choreography_.lay_pile(place, rect);
        return draw_empty_place(canvas, rect);
    }
    const CardId top = is_deck ? no_card : cards.back();
    choreography_.lay_pile(place, rect, top);
    const auto pile = canvas.group(Choreography::pile_id(place), rect);
    draw_pile_edges(canvas, rect, count);
    draw_card(canvas, rect, content(), top, words_);
}

}  // namespace gamenight::kilta::screens
