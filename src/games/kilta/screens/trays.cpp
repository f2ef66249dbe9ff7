// A tray lies over the market and the stall. It holds a pile being looked through, or options that are not on the
// table.
#include <ranges>

#include "games/kilta/rules/stall.hpp"
#include "games/kilta/screens/cards.hpp"
#include "games/kilta/screens/table.hpp"

namespace gamenight::kilta::screens {
namespace {

std::string_view pile_heading(Zone zone) {
    switch (zone) {
        case Zone::hand: return "kilta.pile.hand";
        case Zone::deck: return "kilta.pile.deck";
        case Zone::stall: return "kilta.pile.stall";
        case Zone::bin: return "kilta.pile.bin";
        default: return "kilta.pile.discard";
    }
}

}  // namespace

Button KiltaTable::close_button() {
    return {{.id = "tray/close", .action = [this] { close_trays(); }, .key = ui::keys::escape, .preferred = !browsed_},
            words_("game.close")};
}

Rect KiltaTable::draw_tray_frame(Canvas& canvas, const Rect& rect) {
    canvas.panel(rect, raised(dark_panel));
    canvas.control(rect, {.id = "tray", .reach = ui::Reach::mouse});
    return rect.inset(20, 14);
}

void KiltaTable::draw_tray(Canvas& canvas, const Rect& rect, const std::string& heading, std::vector<TrayCard> cards) {
    constexpr std::size_t per_row = 7;
    const float row_height = by_text_size(canvas, 264, 320);
    const std::size_t row_count = cards.size() > per_row && canvas.text_scale() == 1 ? 2 : 1;
    // A short tray leaves the market in sight, for a player who is weighing a choice.
    Rect inside = draw_tray_frame(canvas, row_count == 1 ? Rect(rect).cut_bottom(row_height + 84) : rect);
    Rect header = inside.cut_top(48, 8);
    if (browsed_) {
        ui::buttons_at_right(canvas, header,
                             {{{.id = "tray/next-pile", .action = [this] { browse_next_pile(); }, .key = {'a'}},
                               words_("kilta.pile.next")},
                              close_button()},
                             520);
    }
    const auto [first, end] =
        ui::pager(canvas, header.cut_right(200, gap), "tray", tray_page_, cards.size(), row_count * per_row, parchment);
    canvas.text(header, heading, title(30, parchment));
    if (cards.empty()) canvas.text(inside, words_("kilta.pile.empty"), plain(26, mist, Align::centre));

    const std::vector<Rect> rows = inside.rows(row_count, 4);
    const float width = std::min(card_width, (inside.w + 10) / per_row - 10);
    for (std::size_t at = first; at < end; ++at) {
        TrayCard& card = cards[at];
        const std::size_t nth = at - first;
        Rect place = rows[nth / per_row].fan(std::min(cards.size(), per_row), width, 12)[nth % per_row];
        canvas.text(place.cut_bottom(by_text_size(canvas, 26, 34), 2), card.caption,
                    strong(20, card.selected ? gold : parchment, Align::centre));
        draw_card(canvas, place, content(), card.card, words_, {card.value});
        if (card.control.enabled())
            ui::light_up(canvas, place, card_radius, card.selected || canvas.hovers(card.control.id));
        if (!card.control.refusal.empty()) dim_card(canvas, place);
        if (card.control.action) card.control.key = ui::digit_key(nth);
        card.control.preferred = true;
        draw_card_key(canvas, place, card.control.key);
        card_control(canvas, place, card.card, std::move(card.control));
    }
}

void KiltaTable::draw_options_tray(Canvas& canvas, const Rect& rect) {
    if (!prompt_) return;
    std::vector<TrayCard> cards;
    std::vector<Button> buttons;
    for (const Option& option : prompt_->options) {
        if (option.pick && (option.pick->zone == Zone::hand || option.pick->zone == Zone::market)) continue;
        Control control = control_for(option_id(*prompt_, option), option.draft);
        if (option.card == no_card) {
            control.key = ui::digit_key(option.seat ? buttons.size() : static_cast<std::size_t>(option.number - 1));
            control.preferred = true;
            buttons.push_back({.control = std::move(control),
                               .label = option.seat ? name(*option.seat) : std::to_string(option.number),
                               .tone = Tone::lit});
            continue;
        }
        cards.push_back({option.card, std::move(control)});
        if (prompt_->ask == Ask::copy) cards.back().value = option.number;
        if (prompt_->ask == Ask::stack_card) cards.back().caption = words_("kilta.stack", {{"n", option.number}});
    }
    if (!cards.empty()) draw_tray(canvas, rect, prompt_notice().text, std::move(cards));
    if (buttons.empty()) return;

    Rect inside = draw_tray_frame(canvas, Rect(rect).cut_bottom(164));
    canvas.text(inside.cut_top(48, 8), prompt_notice().text, title(30, parchment));
    const bool are_numbers = !prompt_->options.front().seat;
    const float width = std::min(inside.w, (are_numbers ? 130 : 480) * static_cast<float>(buttons.size()));
    const std::vector<Rect> places = inside.centred(width, inside.h).columns(buttons.size(), 8);
    for (std::size_t at = 0; at < buttons.size(); ++at) {
        // A number is its own key, and needs no cap to say so.
        if (const ui::Key key = are_numbers ? std::exchange(buttons[at].control.key, {}) : ui::Key{})
            canvas.shortcut(path(buttons[at].control.id, "key"), key, buttons[at].control.action);
        ui::button(canvas, places[at], std::move(buttons[at]));
    }
}

void KiltaTable::browse_next_pile() {
    std::vector<Place> piles{
        {Zone::deck, showing_.front}, {Zone::discard, showing_.front}, {Zone::stall, showing_.front}, {Zone::bin}};
    for (std::size_t steps = 1; steps < view().seat_count(); ++steps) {
        for (const Zone zone : {Zone::hand, Zone::discard, Zone::stall})
            piles.push_back({zone, seat_after(showing_.front, steps, view().seat_count())});
    }
    const auto open = std::ranges::find_if(piles, [&](const Place& pile) { return browsed_ == pile; });
    const auto next = open == piles.end() ? piles.begin() : open + 1;
    close_trays();
    if (next != piles.end()) browsed_ = *next;
}

std::vector<KiltaTable::TrayCard> KiltaTable::cards_in(Place place) {
    std::vector<TrayCard> cards;
    const auto add = [&](CardId card, std::string caption = {}) {
        cards.push_back({card, {path("tray/card", cards.size() + 1)}, std::move(caption)});
    };
    const Player& player = view().player(place.owner);
    switch (place.zone) {
        case Zone::hand:
            for (const HandCard& card : player.hand) add(card.id);
            break;
        case Zone::stall:
            for (std::size_t stack = 0; stack < player.stall.size(); ++stack) {
                for (const CardId card : player.stall[stack])
                    add(card, words_("kilta.stack", {{"n", static_cast<int>(stack) + 1}}));
            }
            break;
        case Zone::deck: {
            const DeckContents deck = deck_contents(view(), place.owner);
            for (const auto& [card, depth] : deck.placed)
                add(card, words_(card == no_card ? "kilta.pile.slipped-in" : "kilta.pile.from-top", {{"n", depth}}));
            for (const auto& [card, count] : deck.unordered) add(card, "× " + std::to_string(count));
            break;
        }
        default:
            for (const CardId card : (place.zone == Zone::bin ? view().bin : player.discard) | std::views::reverse) {
                add(card, cards.empty() ? words_("kilta.pile.top") : "");
            }
            break;
    }
    return cards;
}

void KiltaTable::draw_browsed_pile(Canvas& canvas, const Rect& rect) {
    std::vector<TrayCard> cards = cards_in(*browsed_);
    if (browsed_ == Place{Zone::discard, view().active} && may_start(Verb::build)) {
        const Move build = composer_.draft_for(Verb::build).move;
        const bool has_room = may_recall(view(), build);
        for (std::size_t depth = 0; depth < cards.size(); ++depth) {
            const Pick pick = pick_at(Zone::discard, cards.size() - 1 - depth);
            TrayCard& card = cards[depth];
            card.selected = build.names(pick);
            if (card.selected) card.caption = words_("kilta.pile.into-stack");
            if (card.selected || has_room) card.control.action = [this, pick] { composer_.toggle(pick); };
        }
    }
    draw_tray(canvas, rect, words_(pile_heading(browsed_->zone), {{"name", name(browsed_->owner)}}), std::move(cards));
}

}  // namespace gamenight::kilta::screens
