#include "games/kilta/screens/table/rail.hpp"

#include "games/kilta/screens/cards.hpp"

namespace gamenight::kilta::screens {

void draw_rail_buttons(Canvas& canvas, const Rect& rect, std::span<const Button> buttons) {
    const std::vector<Rect> rows = rect.rows(2, 10);
    const auto middle = buttons.begin() + std::ssize(buttons) / 2;
    ui::fitted_button_row(canvas, rows[0], {buttons.begin(), middle});
    ui::fitted_button_row(canvas, rows[1], {middle, buttons.end()});
}

void draw_player_aid(Canvas& canvas, const Rect& rect, const std::optional<Button>& button, const Words& words) {
    const float size = by_text_size(canvas, text_size::small, text_size::lead);
    const auto own_sizes = canvas.plain_text();
    canvas.panel(rect, dark_panel);
    Rect inside = rect.inset(20, 14);
    canvas.paragraph(inside, words("kilta.aid.title"), title(size + 8, parchment), 2);
    for (const auto& [action, key] : {std::pair{"buy", 'q'}, {"play", 't'}, {"build", 'b'}, {"discard", 'd'}}) {
        inside.cut_top(8);
        Rect heading = inside.cut_top(size * 1.45F);
        ui::key_cap(canvas, heading.cut_right(32), {key}, mist);
        canvas.text(heading, words("kilta.verb." + std::string(action)), strong(size + 2, parchment));
        canvas.paragraph(inside, words("kilta.aid." + std::string(action)), plain(size, mist));
    }
    if (button && inside.h >= 48) ui::button(canvas, inside.cut_bottom(48, 8), *button);
    const TextStyle aside{size, mist, ui::Face::italic};
    const float height = canvas.height_of(words("kilta.aid.hover"), aside, inside.w);
    if (height <= inside.h) canvas.text(inside.cut_bottom(height), words("kilta.aid.hover"), aside);
}

}  // namespace gamenight::kilta::screens
