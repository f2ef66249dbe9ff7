#include "games/kilta/screens/table/card_trays.hpp"

#include "games/kilta/composer/piles.hpp"
#include "games/kilta/composer/prompt.hpp"
#include "games/kilta/rules/answers.hpp"
#include "games/kilta/rules/knowledge.hpp"
#include "games/kilta/rules/stall.hpp"
#include "games/kilta/screens/cards.hpp"
#include "shell/fitted_text.hpp"
#include "shell/table/offers.hpp"
#include "text/tokens.hpp"

namespace gamenight::kilta::screens {
namespace {

/// A number is its own key, and needs no cap to say so.
void drop_key_cap(Canvas& canvas, Control& number) {
    if (const ui::Key key = std::exchange(number.key, {})) canvas.shortcut(path(number.id, "key"), key, number.action);
}

}  // namespace

void CardTrays::draw(Canvas& canvas, const Rect& rect) const {
    if (trays.browsed()) return draw_browsed_pile(canvas, rect);
    if (!offers.prompt()) return;
    std::vector<TrayCard> shown;
    std::vector<Button> buttons;
    for (const Option& option : offers.prompt()->options) {
        if (option.pick && (option.pick->zone == Zone::hand || option.pick->zone == Zone::market)) continue;
        Control control = control_for(offers.advance(option_id(*offers.prompt(), option), option.draft));
        const Choice choice = choice_for(table, *offers.prompt(), option);
        if (choice.card != no_card) {
            shown.push_back({choice.card, std::move(control)});
            continue;
        }
        if (option.card == no_card) {
            // A rival keeps their key when another has been picked.
            const std::size_t seats = table.view.seat_count();
            const std::size_t nth = option.seat ? (index(*option.seat) + seats - index(table.front)) % seats
                                    // Numbers that have names are keyed by their order.
                                    : text::small_number(choice.label) ? static_cast<std::size_t>(option.number)
                                                                       : buttons.size() + 1;
            control.key = ui::digit_key(nth == 0 && option.seat ? seats - 1 : nth - 1);
            control.tip = choice.tip;
            control.preferred = true;
            buttons.push_back({.control = std::move(control), .label = choice.label, .tone = Tone::lit});
            continue;
        }
        shown.push_back({option.card, std::move(control)});
        if (offers.prompt()->ask == Ask::copy) shown.back().value = option.number;
        shown.back().caption = caption_for(table, *offers.prompt(), option);
    }
    // A set's own rule may be due beside cards, and then all are offered by name.
    if (!buttons.empty()) {
        for (TrayCard& card : std::exchange(shown, {}))
            buttons.push_back({.control = std::move(card.control), .label = table.name(card.card), .tone = Tone::lit});
    }
    if (!shown.empty()) draw_tray(canvas, rect, question_in(table, *offers.prompt()), std::move(shown));
    if (buttons.empty()) return;
    const auto is_wordy = [](const Button& each) { return each.label.size() > 24; };
    if (offers.prompt()->ask == Ask::option && std::ranges::any_of(buttons, is_wordy))
        return draw_sentences(canvas, rect, std::move(buttons));
    // Rivals' buttons lie as their seats do.
    if (offers.prompt()->options.front().seat)
        std::ranges::sort(buttons, {}, [](const Button& each) { return each.control.id; });
    if (is_guess(table.view)) return draw_guesses(canvas, Rect(rect).cut_bottom(164), std::move(buttons));
    constexpr std::size_t per_page = 10;
    Rect inside = draw_tray_frame(canvas, Rect(rect).cut_bottom(164));
    Rect header = inside.cut_top(48, 8);
    const auto [first, end] = ui::pager(canvas, buttons.size() > per_page ? header.cut_right(200, gap) : Rect{}, "tray",
                                        trays.page(), buttons.size(), per_page, parchment);
    draw_elided(canvas, header, question_in(table, *offers.prompt()), title(text_size::heading, parchment));
    const bool are_numbers =
        std::ranges::all_of(buttons, [](const Button& each) { return text::small_number(each.label).has_value(); }) &&
        !offers.prompt()->options.front().seat;
    const float width = std::min(inside.w, (are_numbers ? 130 : 480) * static_cast<float>(end - first));
    const std::vector<Rect> places = inside.centred(width, inside.h).columns(end - first, 8);
    for (std::size_t at = first; at < end; ++at) {
        if (are_numbers) drop_key_cap(canvas, buttons[at].control);
        ui::button(canvas, places[at - first], std::move(buttons[at]));
    }
}

/// One under the other, each with room for two lines.
void CardTrays::draw_sentences(Canvas& canvas, const Rect& rect, std::vector<Button> options) const {
    const float height = std::min(rect.h, 84 + by_text_size(canvas, 78, 104) * static_cast<float>(options.size()));
    Rect inside = draw_tray_frame(canvas, Rect(rect).cut_bottom(height));
    canvas.text(inside.cut_top(48, 8), question_in(table, *offers.prompt()), title(text_size::heading, parchment));
    const std::vector<Rect> rows = inside.rows(options.size(), 6);
    for (std::size_t at = 0; at < options.size(); ++at) {
        const std::string sentence = options[at].control.tip = std::exchange(options[at].label, {});
        ui::button(canvas, rows[at], std::move(options[at]));
        draw_elided(canvas, rows[at].inset(60, 4), sentence, strong(text_size::body, parchment));
    }
}

/// The values that a card can have come first, and large.
void CardTrays::draw_guesses(Canvas& canvas, const Rect& rect, std::vector<Button> numbers) const {
    Rect inside = draw_tray_frame(canvas, rect);
    canvas.text(inside.cut_top(40, 4), question_in(table, *offers.prompt()), title(text_size::heading, parchment));
    const std::set<int> possible = possible_values(table.view);
    std::vector<Button> likely;
    std::vector<Button> others;
    for (std::size_t at = 0; at < numbers.size(); ++at) {
        Control& control = numbers[at].control;
        drop_key_cap(canvas, control);
        control.preferred = possible.contains(offers.prompt()->options[at].number);
        if (!control.preferred) numbers[at].tone = Tone::plain;
        (control.preferred ? likely : others).push_back(std::move(numbers[at]));
    }
    const float width =
        std::min(inside.w - 46 * static_cast<float>(others.size()), 110 * static_cast<float>(likely.size()));
    ui::button_row(canvas, inside.cut_left(width, others.empty() ? 0 : 24), std::move(likely), 8);
    if (others.empty()) return;
    canvas.text(inside.cut_top(36, 4), table.words("kilta.ask.unlikely"), plain(text_size::small, mist));
    ui::button_row(canvas, inside, std::move(others), 4);
}

void CardTrays::draw_browsed_pile(Canvas& canvas, const Rect& rect) const {
    const Place pile = *trays.browsed();
    std::vector<TrayCard> shown;
    for (const auto& [card, caption] : cards_in(table, pile)) {
        Offer offer = offers.pile_card(pile, shown.size());
        const bool selected = offer.emphasis == Emphasis::chosen;
        shown.push_back({card,
                         control_for(std::move(offer)),
                         selected ? table.words("kilta.pile.into-stack") : caption,
                         {},
                         selected});
    }
    draw_tray(canvas, rect, heading_of(table, pile), std::move(shown));
}

void CardTrays::draw_tray(Canvas& canvas, const Rect& rect, const std::string& heading,
                          std::vector<TrayCard> shown) const {
    constexpr std::size_t per_row = 7;
    const float row_height = by_text_size(canvas, 234, 320);
    const std::size_t row_count = shown.size() > per_row && canvas.text_scale() == 1 && !canvas.is_television() ? 2 : 1;
    // A short tray leaves the market in sight, for a player who is weighing a choice.
    Rect inside = draw_tray_frame(canvas, row_count == 1 ? Rect(rect).cut_bottom(row_height + 84) : rect);
    Rect header = inside.cut_top(48, 8);
    if (trays.browsed()) {
        ui::buttons_at_right(
            canvas, header,
            {{{.id = "tray/next-pile", .action = trays.next_pile(table.front, table.view.seat_count()), .key = {'a'}},
              table.words("kilta.pile.next")},
             trays.close_button(table.words)},
            520);
    }
    const auto [first, end] = ui::pager(canvas, header.cut_right(200, gap), "tray", trays.page(), shown.size(),
                                        row_count * per_row, parchment);
    draw_elided(canvas, header, heading, title(text_size::heading, parchment));
    if (shown.empty())
        canvas.text(inside, table.words("kilta.pile.empty"), plain(text_size::lead, mist, Align::centre));

    const std::vector<Rect> rows = inside.rows(row_count, 4);
    const float width = std::min(card_width, (inside.w + 10) / per_row - 10);
    for (std::size_t at = first; at < end; ++at) {
        TrayCard& card = shown[at];
        const std::size_t nth = at - first;
        Rect place = rows[nth / per_row].fan(std::min(shown.size(), per_row), width, 12)[nth % per_row];
        canvas.text(place.cut_bottom(by_text_size(canvas, 26, 34), 2), card.caption,
                    strong(text_size::small, card.selected ? gold : parchment, Align::centre));
        draw_card(canvas, place, table.content(), card.card, table.words, {card.value});
        if (card.control.enabled())
            ui::light_up(canvas, place, card_radius, card.selected || canvas.hovers(card.control.id));
        if (!card.control.refusal.empty()) dim_card(canvas, place);
        if (card.control.action) card.control.key = ui::digit_key(nth);
        card.control.preferred = true;
        draw_card_key(canvas, place, card.control.key);
        cards.add_control(canvas, place, card.card, std::move(card.control));
    }
}

}  // namespace gamenight::kilta::screens
