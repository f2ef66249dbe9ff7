#include "games/kilta/screens/table/prompt_bar.hpp"

#include "games/kilta/composer/prompt.hpp"
#include "games/kilta/rules/market.hpp"
#include "games/kilta/screens/cards.hpp"
#include "shell/fitted_text.hpp"
#include "shell/table/offers.hpp"

namespace gamenight::kilta::screens {
namespace {

void draw_payment(Canvas& canvas, Rect& bar, int cost, std::optional<int> worth, const Words& words) {
    const std::string text = words(worth ? "kilta.paying" : "kilta.price", {{"n", worth.value_or(0)}, {"m", cost}});
    const TextStyle style = strong(text_size::lead, ink);
    const float coins_width = worth ? std::min(26 * static_cast<float>(cost), 210.0F) : 0;
    const bool is_stacked = bar.h > 80;
    const float text_width = canvas.width_of(text, style);
    Rect meter =
        bar.cut_right(is_stacked ? std::max(text_width, coins_width) : text_width + 12 + coins_width, 30).moved(-12, 0);
    canvas.panel({meter.x - 16, meter.y + 4, 2, meter.h - 8}, {.fill = parchment_dark.towards(ink, 0.12F)});
    canvas.text(is_stacked ? meter.cut_top(meter.h - 36) : meter.cut_left(text_width, 12), text, style);
    if (!worth) return;
    const std::vector<Rect> coins = meter.cut_left(coins_width).fan(static_cast<std::size_t>(cost), 24, 2);
    for (int at = 0; at < cost; ++at) {
        const Rect coin = coins[static_cast<std::size_t>(at)].square();
        if (at < *worth) {
            canvas.picture(coin, {"kilta/table/coin"});
        } else {
            canvas.panel(coin, disc({}, faint_ink));
        }
    }
}

/// Returns the room that the buttons leave.
Rect draw_bar(Canvas& canvas, const Rect& rect, std::vector<Button> buttons) {
    canvas.panel(rect, light_panel);
    canvas.panel(rect.inset(4), {.radius = radius - 3, .border = parchment_dark, .border_width = 1.5F});
    Rect inside = rect.inset(12, 10);
    ui::buttons_at_right(canvas, inside, std::move(buttons), 900);
    return inside;
}

void draw_bar_text(Canvas& canvas, Rect inside, const std::string& heading, const std::string& text) {
    inside = inside.inset(12, -6);
    const TextStyle style = plain(text_size::body, faint_ink);
    // What must be read in full takes the heading's room, if it needs it.
    const float heading_height = canvas.is_television() ? 34 : by_text_size(canvas, 38, 46);
    const float small_height =
        canvas.height_of(text, style, (inside.w - 30) * canvas.text_scale()) / canvas.text_scale();
    if (small_height <= inside.h - heading_height)
        draw_elided(canvas, inside.cut_top(heading_height), heading, title(text_size::heading, ink));

    draw_elided(canvas, inside, text, style);
}

}  // namespace

void draw_prompt_bar(Canvas& canvas, const Rect& rect, const TableView& table, const Offers& offers,
                     const std::string& mishaps, bool keeps_all_buttons) {
    TurnPrompt turn = prompt_for(table, offers);
    if (!mishaps.empty() && table.view.question == Question::action && offers.composer().selected().empty() &&
        !offers.composer().slot())
        turn.text = mishaps;
    const std::optional<Slot> bought = offers.prompt() ? std::nullopt : offers.composer().slot();
    // Large text needs the room of the buttons that can do nothing now.
    if (!offers.prompt() && !bought && !keeps_all_buttons && (canvas.text_scale() > 1 || canvas.is_television()))
        std::erase_if(turn.offers, [](const Offer& offer) { return !offer.enabled(); });
    std::vector<Button> buttons = buttons_for(std::move(turn.offers));
    for (Button& each : buttons) {
        // A clicker blanks a television with B.
        if (canvas.is_television() && each.control.key == ui::Key{'b'}) each.control.key = ui::shift({'b'});
    }
    Rect inside = draw_bar(canvas, rect, std::move(buttons));
    if (bought) {
        std::optional<int> worth = selected_worth(table.view, offers.composer());
        if (worth) *worth += money_spent(table.view, offers.composer());
        draw_payment(canvas, inside, price(table.view, *bought), worth, table.words);
    }
    draw_bar_text(canvas, inside, turn.heading, turn.text);
}

void draw_notice_bar(Canvas& canvas, const Rect& rect, const Notice& notice) {
    draw_bar_text(canvas, draw_bar(canvas, rect, notice.buttons), notice.heading, notice.text);
}

void raise_curtain(Canvas& canvas, const Rect& rect) {
    const auto inside = canvas.clip(rect);
    canvas.fly({.from = rect, .to = rect.moved(0, -rect.h), .duration = ui::Time(450), .fade = ui::Fade::never},
               [&](const Rect& place) {
                   canvas.picture(place, {"kilta/table/curtain", Fit::stretch});
               });
}

}  // namespace gamenight::kilta::screens
