// The column at the right: the buttons, the card being pointed at, and the log.
#include "games/kilta/screens/cards.hpp"
#include "games/kilta/screens/table.hpp"

namespace gamenight::kilta::screens {
namespace {

void draw_player_aid(Canvas& canvas, const Rect& rect, const std::optional<Button>& button, const Words& words) {
    const float size = by_text_size(canvas, 20, 25);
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

/// A longer word gets more of the row.
void draw_rail_buttons(Canvas& canvas, Rect row, std::span<const Button> buttons) {
    constexpr float spacing = 10;
    float total = 0;
    for (const Button& each : buttons) total += ui::natural_width(canvas, each);
    const float share = (row.w - spacing * static_cast<float>(buttons.size() - 1)) / total;
    for (const Button& each : buttons)
        ui::button(canvas, row.cut_left(ui::natural_width(canvas, each) * share, spacing), each);
}

}  // namespace

void KiltaTable::draw_game_log(Canvas& canvas, const Rect& rect) {
    const int round_number = (view().turn - 1) / count_of(view().players) + 1;
    draw_log(canvas, rect, showing_.log, words_("log.round", {{"n", round_number}}), log_pages_, words_);
}

void KiltaTable::draw_log_tray(Canvas& canvas, const Rect& rect) {
    Rect inside = draw_tray_frame(canvas, rect);
    ui::button(canvas, inside.cut_right(200, gap).cut_top(48), close_button());
    draw_game_log(canvas, inside);
}

void KiltaTable::draw_rail(Canvas& canvas, Rect rect) {
    const std::vector<Rect> rows = rect.cut_top(128, gap).rows(2, 10);
    const std::span<const Button> buttons = showing_.rail_buttons;
    draw_rail_buttons(canvas, rows[0], buttons.first(buttons.size() / 2));
    draw_rail_buttons(canvas, rows[1], buttons.subspan(buttons.size() / 2));

    const Rect zoom = rect.cut_top(large_card_height(canvas), gap);
    if (has_recap() && !recap_read_) {
        draw_recap_digest(canvas, rect);
    } else if (reading_ == Reading::log) {
        canvas.panel(rect, dark_panel);
    } else {
        draw_game_log(canvas, rect);
    }
    if (zoomed_ == no_card) return draw_player_aid(canvas, zoom, showing_.aid_button, words_);
    draw_large_card(canvas, zoom, content(), zoomed_, words_);
}

}  // namespace gamenight::kilta::screens
