// A tray lies over the market and the stall. It holds a pile being looked through, or options that are not on the
// table.
#include <ranges>

#include "kilta/stall.hpp"
#include "screens/kilta/cards.hpp"
#include "screens/kilta/table.hpp"

namespace gamenight::screens {
namespace {

/// Returns the room inside, below the heading row.
Rect draw_tray_frame(Canvas& canvas, const Rect& rect) {
    canvas.panel(rect, raised(dark_panel));
    canvas.control(rect, {"tray"});
    return rect.inset(20, 14);
}

std::string_view pile_heading(kilta::Zone zone) {
    switch (zone) {
        case kilta::Zone::hand: return "kilta.pile.hand";
        case kilta::Zone::deck: return "kilta.pile.deck";
        case kilta::Zone::stall: return "kilta.pile.stall";
        case kilta::Zone::bin: return "kilta.pile.bin";
        default: return "kilta.pile.discard";
    }
}

}  // namespace

void KiltaTable::draw_tray(Canvas& canvas, const Rect& rect, const std::string& heading, std::vector<TrayCard> cards) {
    constexpr std::size_t per_row = 7;
    constexpr float caption_height = 24;
    const bool one_row = cards.size() <= per_row;
    // A short tray leaves the market in sight, for a player who is weighing a choice.
    Rect inside = draw_tray_frame(canvas, one_row ? Rect(rect).cut_bottom(348) : rect);
    Rect header = inside.cut_top(48, 8);
    if (browsed_)
        ui::button(canvas, header.cut_right(170, gap),
                   {{"tray/close", [this] { browsed_.reset(); }}, words_("game.close"), "close"});
    const auto [first, end] =
        ui::pager(canvas, header.cut_right(200), "tray", tray_page_, cards.size(), 2 * per_row, parchment);
    canvas.text(header, heading, title(30, parchment));
    if (cards.empty()) canvas.text(inside, words_("kilta.pile.empty"), plain(26, mist, Align::centre));

    const std::vector<Rect> rows = inside.rows(one_row ? 1 : 2, 4);
    for (std::size_t at = first; at < end; ++at) {
        TrayCard& card = cards[at];
        const std::size_t nth = at - first;
        Rect place = rows[nth / per_row].fan(std::min(cards.size(), per_row), card_width - 2, 12)[nth % per_row];
        canvas.text(place.cut_bottom(caption_height), card.caption, strong(20, mist, Align::centre));
        draw_card(canvas, place, content(), card.card, words_, card.value);
        if (card.control.enabled())
            ui::light_up(canvas, place, card_radius, card.selected || canvas.hovers(card.control.id));
        if (!card.control.refusal.empty()) dim_card(canvas, place);
        card_control(canvas, place, card.card, std::move(card.control));
    }
}

void KiltaTable::draw_options_tray(Canvas& canvas, const Rect& rect) {
    if (!prompt_) return;
    std::vector<TrayCard> cards;
    std::vector<Button> numbers;
    for (const kilta::Option& option : prompt_->options) {
        const bool on_table =
            option.seat ||
            (option.pick && (option.pick->zone == kilta::Zone::hand || option.pick->zone == kilta::Zone::market));
        if (on_table) continue;
        if (option.card == kilta::no_card) {
            numbers.push_back({.control = control_for(option_id(*prompt_, option), option.draft),
                               .label = std::to_string(option.number),
                               .tone = Tone::lit});
            continue;
        }
        cards.push_back({option.card, control_for(option_id(*prompt_, option), option.draft)});
        if (prompt_->ask == kilta::Ask::copy) cards.back().value = option.number;
        if (prompt_->ask == kilta::Ask::stack_card)
            cards.back().caption = words_("kilta.stack", {{"n", option.number}});
    }
    if (!cards.empty()) draw_tray(canvas, rect, prompt_notice().text, std::move(cards));
    if (numbers.empty()) return;

    Rect inside = draw_tray_frame(canvas, Rect(rect).cut_bottom(164));
    canvas.text(inside.cut_top(48, 8), prompt_notice().text, title(30, parchment));
    const float width = std::min(inside.w, 130 * static_cast<float>(numbers.size()));
    ui::button_row(canvas, inside.centred(width, inside.h), std::move(numbers), 8);
}

std::vector<KiltaTable::TrayCard> KiltaTable::cards_in(kilta::Place place) {
    std::vector<TrayCard> cards;
    const auto add = [&](kilta::CardId card, std::string caption = {}) {
        cards.push_back({card, {path("tray/card", cards.size() + 1)}, std::move(caption)});
    };
    const kilta::Player& player = view().player(place.owner);
    switch (place.zone) {
        case kilta::Zone::hand:
            for (const kilta::HandCard& card : player.hand) add(card.id);
            break;
        case kilta::Zone::stall:
            for (std::size_t stack = 0; stack < player.stall.size(); ++stack) {
                for (const kilta::CardId card : player.stall[stack])
                    add(card, words_("kilta.stack", {{"n", static_cast<int>(stack) + 1}}));
            }
            break;
        case kilta::Zone::deck:
            for (std::size_t depth = 1; depth <= player.deck.size(); ++depth) {
                const kilta::CardId card = player.deck[player.deck.size() - depth].id;
                if (card != kilta::no_card) add(card, words_("kilta.pile.from-top", {{"n", static_cast<int>(depth)}}));
            }
            if (view().viewer.seat == place.owner) std::ranges::for_each(view().own_deck, add);
            while (cards.size() < player.deck.size()) add(kilta::no_card);
            break;
        default:
            for (const kilta::CardId card :
                 (place.zone == kilta::Zone::bin ? view().bin : player.discard) | std::views::reverse) {
                add(card, cards.empty() ? words_("kilta.pile.top") : "");
            }
            break;
    }
    return cards;
}

void KiltaTable::draw_browsed_pile(Canvas& canvas, const Rect& rect) {
    std::vector<TrayCard> cards = cards_in(*browsed_);
    if (browsed_ == kilta::Place{kilta::Zone::discard, view().active} && why_not(kilta::Verb::build).empty()) {
        const kilta::Move build = composer_.draft_for(kilta::Verb::build).move;
        const bool has_room = may_recall(view(), build);
        for (std::size_t depth = 0; depth < cards.size(); ++depth) {
            const kilta::Pick pick = pick_at(kilta::Zone::discard, cards.size() - 1 - depth);
            TrayCard& card = cards[depth];
            card.selected = build.names(pick);
            if (card.selected) card.caption = words_("kilta.pile.into-stack");
            if (card.selected || has_room) card.control.action = [this, pick] { composer_.toggle(pick); };
        }
    }
    draw_tray(canvas, rect, words_(pile_heading(browsed_->zone), {{"name", name(browsed_->owner)}}), std::move(cards));
}

}  // namespace gamenight::screens
