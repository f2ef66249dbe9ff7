#include "games/wilds/lab/parts.hpp"

#include "games/wilds/screens/pieces.hpp"
#include "games/wilds/text/notation.hpp"
#include "text/figures.hpp"

namespace gamenight::wilds::screens {

void draw_climber_badge(Canvas& canvas, Rect rect, const Content& content, Role role, const Words& words) {
    const Character& character = content.characters[role.character];
    canvas.picture(rect.cut_left(rect.h, 12), {portrait_of(canvas, character)});
    rect = rect.centred(rect.w, std::min(rect.h, 76.0F));
    draw_name(canvas, rect.cut_top(rect.h * 0.56F), words(character.name), title(text_size::heading, parchment));
    draw_name(canvas, rect, words(content.classes[role.climber_class].name), plain(text_size::body, mist));
}

void draw_bar(Canvas& canvas, const Rect& rect, double share, Colour colour) {
    const float corner = std::min(6.0F, rect.h / 2);
    canvas.panel(rect, {.fill = well.fill, .radius = corner});
    const float width = std::round(rect.w * static_cast<float>(share));
    if (width > 0)
        canvas.panel({rect.x, rect.y, std::max(width, 2 * corner), rect.h}, {.fill = colour, .radius = corner});
}

void draw_notice(Canvas& canvas, const Rect& rect, std::string_view icon, std::string_view text) {
    Rect inside = rect.centred(std::min(rect.w - 40, 900.0F), std::min(rect.h, 380.0F));
    canvas.icon(inside.cut_top(96, 20).square(), icon, mist.faded(0.7F));
    canvas.text(inside, text, {text_size::lead, parchment_dark, ui::Face::regular, Align::centre, true});
}

std::string rate_in_words(double share, const Words& words) {
    return words("lab.percent", {{"rate", text::percent(words, share, 0)}});
}

RateCell cell_for(const WinEstimate& won, const Words& words) {
    const auto rate = static_cast<float>(won.rate);
    const Colour even = rgb(0x5d5468);
    return {rate_in_words(won.rate, words),
            text::percent(words, won.interval.low, 0) + "–" + text::percent(words, won.interval.high, 0),
            rate < 0.5F ? rgb(0x8f3530).towards(even, 2 * rate) : even.towards(rgb(0x24714f), 2 * rate - 1)};
}

void draw_rate_cell(Canvas& canvas, const Rect& rect, Control control, const RateCell& cell, bool is_chosen) {
    control.tip = cell.tip;
    const bool pointed = canvas.control(rect, std::move(control));
    canvas.panel(rect, {.fill = pointed ? cell.fill.towards(ui::white, 0.14F) : cell.fill,
                        .radius = 8,
                        .border = is_chosen ? parchment : Colour{},
                        .border_width = 3});
    const auto unscaled = canvas.plain_text();
    Rect inside = rect.centred(rect.w - 6, std::min(rect.h - 4, 58.0F));
    canvas.text(inside.cut_bottom(24), cell.interval, plain(text_size::small, parchment.faded(0.8F), Align::centre));
    canvas.text(inside, cell.figure, strong(text_size::lead, ui::white, Align::centre));
}

}  // namespace gamenight::wilds::screens
