#include "games/wilds/screens/table/side_column.hpp"

#include "shell/fitted_text.hpp"

namespace gamenight::wilds::screens {

void draw_giant_heading(Canvas& canvas, Rect header, const TableView& table) {
    const bool has_epithet = header.h > 60;
    Rect epithet = header.cut_bottom(has_epithet ? 26 : 0);
    const Rect tally = header.cut_right(84, 4);
    canvas.picture(Rect(tally).cut_left(44), {"wilds/pieces/crystal"});
    canvas.text(Rect(tally).cut_right(42), std::to_string(table.view.crystals.size()),
                title(text_size::large, parchment, Align::centre));
    canvas.control(tally, {.id = "crystals",
                           .tip = table.words("wilds.crystals-tip", {{"n", count_of(table.view.crystals)}}),
                           .reach = ui::Reach::arrows});
    draw_name(canvas, header, table.words(table.view.giant().name), title(text_size::headline, parchment));
    if (!has_epithet) return;
    canvas.text(epithet.cut_right(92, 6), table.words("log.round", {{"n", table.view.round}}),
                plain(text_size::small, mist, Align::right));
    draw_name(canvas, epithet, table.words(table.view.giant().epithet), {text_size::small, mist, ui::Face::italic});
}

void draw_corner_buttons(Canvas& canvas, const Rect& rect, std::vector<Button> buttons) {
    std::vector<float> wants;
    for (Button& each : buttons) {
        each.note = std::exchange(each.label, {});
        wants.push_back(
            std::max(52.0F, canvas.width_of(each.note, plain(text_size::small, mist)) / canvas.text_scale()) + 14);
    }
    const std::vector<Rect> places = rect.shares(wants, 5);
    for (std::size_t at = 0; at < places.size(); ++at) ui::button(canvas, places[at], std::move(buttons[at]));
}

}  // namespace gamenight::wilds::screens
