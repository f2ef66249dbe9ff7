#include "games/wilds/bots/verdict.hpp"
#include "games/wilds/lab/findings.hpp"
#include "games/wilds/lab/improve/parts.hpp"
#include "games/wilds/lab/parts.hpp"
#include "shell/fitted_text.hpp"
#include "text/figures.hpp"

namespace gamenight::wilds::screens {
namespace {

void draw_difference(Canvas& canvas, Rect rect, const sim::Pairs& pairs, double reach, const Words& words) {
    const auto [low, high] = pairs.interval();
    const Colour colour = !pairs.differ() ? mist : pairs.difference() > 0 ? win_green : loss_red;
    const auto points = [&](double share) { return text::signed_percent(words, share, 0); };
    const auto unscaled = canvas.plain_text();
    canvas.text(rect.cut_right(130, 4), points(low) + "…" + points(high), plain(text_size::small, mist, Align::right));
    canvas.text(rect.cut_right(70, gap), points(pairs.difference()), strong(text_size::lead, colour, Align::right));
    const auto x_of = [&](double share) { return rect.centre().x + rect.w / 2 * static_cast<float>(share / reach); };
    canvas.panel({x_of(0) - 1, rect.y, 2, rect.h}, {.fill = edge});
    canvas.panel({x_of(low), rect.centre().y - 2, std::max(2.0F, x_of(high) - x_of(low)), 4}, {.fill = colour});
    canvas.panel(Rect::around({x_of(pairs.difference()), rect.centre().y}, 16, 16), disc(colour, room));
}

}  // namespace

void draw_paired_rows(Canvas& canvas, const Rect& area, std::vector<PairedRow> rows, std::size_t& page,
                      const Words& words) {
    double reach = 0.1;
    bool has_buttons = false;
    for (const PairedRow& row : rows) {
        if (row.pairs) reach = std::max({reach, -row.pairs->interval().low, row.pairs->interval().high});
        has_buttons = has_buttons || !row.buttons.empty();
    }
    for (auto [rect, at] : lines_on_page(canvas, area, "improve/page", rows.size(), 64, page)) {
        PairedRow& row = rows[at];
        canvas.panel(rect, well);
        rect = rect.inset(12, 4);
        const Rect buttons = rect.cut_right(has_buttons ? 250 : 0, has_buttons ? gap : 0).inset(0, 3);
        const Rect figure = rect.cut_right(480, gap);
        canvas.control(rect, {.id = row.id, .tip = row.note});
        if (!row.note.empty()) draw_elided(canvas, rect.cut_bottom(26), row.note, plain(text_size::small, mist));
        draw_elided(canvas, rect, row.name, strong(text_size::body, parchment));
        if (row.pairs) {
            canvas.control(
                figure,
                {.id = path(row.id, "figure"), .tip = evidence_for(*row.pairs, words), .reach = ui::Reach::mouse});
            draw_difference(canvas, figure, *row.pairs, reach, words);
        }
        if (!row.buttons.empty()) ui::fitted_button_row(canvas, buttons, std::move(row.buttons), 6);
    }
}

void draw_conclusion(Canvas& canvas, const Rect& rect, const std::string& text) {
    canvas.panel(rect, light_panel);
    draw_elided(canvas, rect.inset(20, 4), text, title(text_size::lead, ink));
}

}  // namespace gamenight::wilds::screens
