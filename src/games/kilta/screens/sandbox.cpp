#include "games/kilta/screens/sandbox.hpp"

#include "games/kilta/rules/answers.hpp"
#include "games/kilta/rules/counters.hpp"
#include "games/kilta/rules/setup.hpp"
#include "games/kilta/screens/cards.hpp"
#include "games/kilta/text/edits.hpp"
#include "games/kilta/text/rules_text.hpp"
#include "games/kilta/text/wording.hpp"
#include "shell/fitted_text.hpp"

namespace gamenight::kilta::screens {
namespace {

constexpr float loose_card_width = 70;
constexpr int most_roll_buttons = 6;

std::string sandbox_id(Place place) {
    return path("sandbox", word_for(zone_words, place.zone));
}

std::string sandbox_id(Spot spot) {
    if (spot.place.zone == Zone::market) return path(sandbox_id(spot.place), spot.part);
    return spot.place.zone == Zone::stall ? path(sandbox_id(spot.place), spot.part + 1U) : sandbox_id(spot.place);
}

}  // namespace

void KiltaSandbox::build(Canvas& canvas, const View& view, const Merchants& merchants, std::vector<Button> buttons) {
    // Whether an edit can be made does not depend on what the hidden cards are.
    Random any_deal(0);
    trial_ = deal(view, any_deal);
    is_by_hand_ = true;
    draw(canvas, view, merchants, std::move(buttons));
}

void KiltaSandbox::build(Canvas& canvas, const State& state, const Merchants& merchants, std::vector<Button> buttons) {
    trial_ = state;
    is_by_hand_ = false;
    draw(canvas, state, merchants, std::move(buttons));
}

void KiltaSandbox::draw(Canvas& canvas, const Table& state, const Merchants& merchants, std::vector<Button> buttons) {
    if (state_.content == nullptr) {
        seat_ = state.active;
        own_sets_ = setup_suggested_by(trial_).sets;
    }
    state_ = state;
    zoomed_ = held_ ? held_->card : no_card;
    Rect area = table_area(canvas).inset(20, 14);
    Rect header = area.cut_top(76, gap);
    canvas.panel(header, light_panel);
    header = header.inset(12, 10);
    ui::buttons_at_right(canvas, header, std::move(buttons), 760);
    header = header.inset(12, 0);
    const std::string heading = words_(is_by_hand_ ? "sandbox.by-hand" : "sandbox.title");
    canvas.text(header.cut_left(canvas.width_of(heading, title(text_size::large, ink)), 24), heading,
                title(text_size::large, ink));
    const std::string help =
        held_ ? words_("sandbox.put", {{"card", held_->card == no_card ? words_("sandbox.unseen")
                                                                       : words_(state_.card(held_->card).name)}})
              : words_("sandbox.pick");
    canvas.text(header, help, plain(text_size::lead, ink));

    const Rect side = area.cut_right(large_card_width(canvas), gap);
    draw_box(canvas, area.cut_left(464, gap));
    draw_market(canvas, area.cut_top(area.h * 0.39F, gap));
    draw_player(canvas, area, merchants);
    draw_side(canvas, side);
}

Control KiltaSandbox::control_for(std::string id, const Edit& edit) const {
    Control control{std::move(id), [this, edit] { submit_(edit); }};
    State trial = copy_of(trial_);
    if (const Verdict refusal = apply(trial, edit, nullptr)) {
        control.refusal = explain(*state_.content, *refusal, words_);
        control.rule = refusal->rule;
    }
    return control;
}

void KiltaSandbox::draw_box(Canvas& canvas, Rect rect) {
    constexpr std::size_t columns = 6;
    constexpr std::size_t row_count = 7;
    const Content& content = *state_.content;
    canvas.panel(rect, dark_panel);
    rect = rect.inset(12);
    // The sets of this game come first.

    std::vector<CardId> cards = content.cards.ids();
    std::ranges::stable_partition(cards,
                                  [&](CardId id) { return std::ranges::count(own_sets_, content.cards[id].set) > 0; });
    // Junk ends the first page, so that each set keeps its row.
    std::erase(cards, content.junk);
    cards.insert(cards.begin() + static_cast<std::ptrdiff_t>(std::min(cards.size(), columns * row_count - 1)),
                 content.junk);
    Rect header = rect.cut_top(48, 8);
    const auto [first, end] = ui::pager(canvas, header.cut_right(170), "sandbox/box", pages_[the_box.zone],
                                        content.cards.size(), columns * row_count, parchment);
    canvas.text(header, words_("sandbox.box"), title(text_size::heading, parchment));

    const Rect lid = rect.cut_bottom(84, gap);
    canvas.panel(lid, well);
    canvas.text(lid.inset(12, 4), words_("sandbox.remove"), plain(text_size::body, mist, Align::centre));
    if (held_ && held_->from.place != the_box) draw_target(canvas, lid, {the_box});

    const std::vector<Rect> rows = rect.rows(row_count, gap);
    for (std::size_t at = first; at < end; ++at) {
        const CardId card = cards[at];
        const Rect place = rows[(at - first) / columns].columns(columns, 6)[at % columns];
        draw_loose_card(canvas, place.centred(place.w, std::min(place.h, 96.0F)),
                        path("sandbox/box", content.cards[card].id), {card, {the_box}, {}});
    }
}

void KiltaSandbox::draw_market(Canvas& canvas, Rect rect) {
    const Place market{Zone::market};
    canvas.panel(rect, dark_panel);
    std::vector<Rect> rows = rect.inset(12).rows(3, 12);
    draw_label(canvas, rows[0], market,
               market_slots - static_cast<std::size_t>(std::ranges::count(state_.market, no_card)));
    const std::vector<Rect> slots = rows[0].columns(market_slots, 12);
    for (std::size_t slot = 0; slot < slots.size(); ++slot) {
        // The cheapest slot is on the right, as on the table.
        const Rect place = slots[slots.size() - 1 - slot];
        canvas.panel(place, well);
        Rect inside = place.inset(8);
        draw_cards(canvas, {inside.cut_left(loose_card_width)}, spot_at(market, slot));
        canvas.text(inside, '+' + std::to_string(slot), strong(text_size::lead, mist, Align::centre));
        draw_target(canvas, place, spot_at(market, slot));
    }
    draw_pile(canvas, rows[1], {Zone::market_deck});
    draw_pile(canvas, rows[2], {Zone::bin});
}

void KiltaSandbox::draw_player(Canvas& canvas, Rect rect, const Merchants& merchants) {
    canvas.panel(rect, dark_panel);
    rect = rect.inset(12);
    const std::vector<Rect> tabs = rect.cut_top(58, 12).columns(state_.seat_count(), 8);
    for (std::size_t at = 0; at < tabs.size(); ++at) {
        const Seat seat = id_at<Seat>(at);
        ui::button(canvas, tabs[at],
                   {.control = {path("sandbox/seat", seat), [this, seat] { seat_ = seat; }},
                    .tone = chosen_if(seat == seat_)});
        Rect inside = tabs[at].inset(8, 4);
        canvas.picture(inside.cut_left(44, 6), {merchants.portraits[at]});
        canvas.text(inside, broken_name(canvas, merchants.names[at], inside.w),
                    title(text_size::lead, seat == seat_ ? ink : parchment));
    }
    draw_stall(canvas, rect.cut_top(rect.h * 0.27F, 12));
    const std::vector<Rect> rows = rect.rows(state_.is_lively() ? 4 : 3, 12);
    if (state_.is_lively()) draw_pile(canvas, rows[3], {Zone::reserve, seat_});
    draw_pile(canvas, rows[0], {Zone::hand, seat_});
    draw_pile(canvas, rows[1], {Zone::deck, seat_});
    draw_pile(canvas, rows[2], {Zone::discard, seat_});
}

void KiltaSandbox::draw_stall(Canvas& canvas, Rect row) {
    const Place stall{Zone::stall, seat_};
    draw_label(canvas, row, stall, state_.player(seat_).stall.size());
    const std::vector<Rect> booths = row.columns(stacks_to_win - 1, 10);
    for (std::size_t stack = 0; stack < booths.size(); ++stack) {
        const Spot spot = spot_at(stall, stack);
        canvas.panel(booths[stack], well);
        Rect inside = booths[stack].inset(3);
        canvas.text(inside.cut_bottom(26, 2), words_("kilta.stack", {{"n", static_cast<int>(stack) + 1}}),
                    plain(text_size::small, mist, Align::centre));
        draw_cards(canvas, stack_places(inside, cards_at(state_, spot).size()), spot);
        draw_target(canvas, booths[stack], spot);
    }
}

void KiltaSandbox::draw_side(Canvas& canvas, Rect rect) {
    const Rect zoom = rect.cut_top(large_card_height(canvas), gap);
    if (zoomed_ == no_card) {
        canvas.panel(zoom, dark_panel);
        canvas.text(zoom.inset(24),
                    state_.question == Question::manual
                        ? words_("sandbox.about-by-hand", {{"text", asking_step(state_).texts[0]}})
                        : words_("sandbox.about"),
                    plain(text_size::body, mist));
    } else {
        draw_large_card(canvas, zoom, *state_.content, zoomed_, words_);
    }
    canvas.panel(rect, dark_panel);
    rect = rect.inset(12);
    Control give = control_for("sandbox/turn", GiveTurn{seat_});
    give.tip = words_("sandbox.turn-tip");
    const bool has_counters = !state_.counters.empty();
    if (!is_by_hand_)
        ui::button(canvas, rect.cut_top(has_counters ? 54 : 72, gap),
                   {std::move(give), words_(seat_ == state_.active ? "sandbox.turn-anew" : "sandbox.turn")});
    if (has_counters) draw_counters(canvas, rect.cut_top(is_by_hand_ ? rect.h : rect.h - 170, 6));
    if (is_by_hand_) return;

    std::vector<Button> results;
    for (int result = 0; result <= std::min(highest_roll(state_), most_roll_buttons); ++result) {
        results.push_back({control_for(path("sandbox/roll", static_cast<std::size_t>(result)), FixRoll{result}),
                           std::to_string(result)});
    }
    canvas.text(rect.cut_top(40, 4), words_("sandbox.rolls"), strong(text_size::body, parchment));
    ui::button_row(canvas, rect.cut_top(58, 10), std::move(results), 4);
    const auto& rolls = trial_.chance.fixed_rolls;
    const std::vector<Rect> dice = rect.cut_top(46).columns(6, 7);
    for (std::size_t at = 0; at < std::min(rolls.size(), dice.size()); ++at) draw_die(canvas, dice[at], rolls[at]);
}

void KiltaSandbox::draw_counters(Canvas& canvas, Rect rect) {
    const std::size_t count = state_.counters.size();
    const auto fitting = std::max<std::size_t>(1, static_cast<std::size_t>(rect.h / 48));
    const std::size_t per_page = count <= fitting ? fitting : std::max<std::size_t>(1, fitting - 1);
    const auto [first, end] = ui::pager(canvas, count > per_page ? rect.cut_bottom(40, 4) : Rect{}, "sandbox/counters",
                                        counter_page_, count, per_page, parchment);
    for (std::size_t at = first; at < end; ++at) {
        const CounterId id = state_.counters[at].id;
        const CounterDefinition& counter = state_.content->counter(id);
        const int value = value_of(state_, id, seat_);
        const auto turn = [&](std::string_view way, int by) {
            return control_for(path(path("sandbox/counter", counter.key), way),
                               SetCounter{id, seat_, static_cast<std::int16_t>(value + by)});
        };
        Rect row = rect.cut_top(44, 4);
        ui::button(canvas, row.cut_right(44, 4), {.control = turn("more", 1), .icon = "plus"});
        ui::button(canvas, row.cut_right(44, 8), {.control = turn("less", -1), .icon = "minus"});
        draw_elided(canvas, row, counter_text(counter, value, words_), strong(text_size::body, parchment));
    }
}

void KiltaSandbox::draw_label(Canvas& canvas, Rect& row, Place place, std::size_t count) {
    Rect label = row.cut_left(172, 10).centred(172, std::min(92.0F, row.h + 6));
    canvas.text(label.cut_top(label.h - 44), words_("kilta.place." + std::string(word_for(zone_words, place.zone))),
                strong(text_size::body, parchment));
    if (count == 0) return;
    Control clear = control_for(path(sandbox_id(place), "clear"), ClearPlace{place});
    clear.tip = words_("sandbox.clear");
    ui::button(canvas, label.cut_left(52, 10), {.control = std::move(clear), .icon = "trash"});
    canvas.text(label, std::to_string(count), plain(text_size::body, mist));
}

void KiltaSandbox::draw_pile(Canvas& canvas, Rect row, Place place) {
    const std::size_t count = cards_at(state_, {place}).size();
    draw_label(canvas, row, place, count);
    const auto room_in = [](const Rect& rect) {
        return static_cast<std::size_t>((rect.w - 12) / (loose_card_width + 4));
    };
    const Rect pages = count > room_in(row) ? row.cut_right(156, 10).centred(156, 42) : Rect{};
    const auto [first, end] =
        ui::pager(canvas, pages, sandbox_id(place), pages_[place.zone], count, room_in(row), parchment);
    canvas.panel(row, well);
    Rect inside = row.inset(8);
    std::vector<Rect> places(end - first);
    for (Rect& each : places) each = inside.cut_left(loose_card_width, 4);
    draw_cards(canvas, places, {place}, first);
    draw_target(canvas, row, {place});
}

void KiltaSandbox::draw_cards(Canvas& canvas, const std::vector<Rect>& places, Spot spot, std::size_t first) {
    const std::vector<CardId> cards = cards_at(state_, spot);
    for (std::size_t nth = first; nth < std::min(cards.size(), first + places.size()); ++nth) {
        const auto rank = cards[nth] == no_card ? static_cast<std::ptrdiff_t>(nth) + 1
                                                : std::ranges::count(std::span(cards).first(nth + 1), cards[nth]);
        draw_loose_card(canvas, places[nth - first], path(sandbox_id(spot), nth + 1),
                        {cards[nth], spot, {}, static_cast<std::uint8_t>(rank)});
    }
}

void KiltaSandbox::draw_loose_card(Canvas& canvas, const Rect& rect, std::string id, const MoveCard& pick) {
    const bool is_held = held_ && held_->card == pick.card && held_->from == pick.from && held_->rank == pick.rank;
    draw_mini_card(canvas, rect, *state_.content, pick.card);
    if (is_held) {
        ui::light_up(canvas, rect, 8, true);
        const Rect badge = Rect::around({rect.centre().x, rect.bottom() - 14}, 28, 28);
        canvas.panel(badge, disc(gold, ink));
        canvas.icon(badge.inset(5), "check", ink);
    }
    // The place that it lies in takes the click then.
    if (held_ && pick.from.place != the_box) return;
    const auto toggle = [this, pick, is_held] { held_ = is_held ? std::nullopt : std::optional(pick); };
    if (!canvas.control(rect, {.id = std::move(id), .action = toggle, .reach = ui::Reach::arrows})) return;
    ui::light_up(canvas, rect, 8, false);
    zoomed_ = pick.card;
}

void KiltaSandbox::draw_target(Canvas& canvas, const Rect& rect, Spot spot) {
    if (!held_) return;
    Control control = control_for(sandbox_id(spot), MoveCard{held_->card, held_->from, spot, held_->rank});
    if (control.enabled()) ui::light_up(canvas, rect, well.radius, canvas.hovers(control.id));
    canvas.control(rect, std::move(control));
}

}  // namespace gamenight::kilta::screens
