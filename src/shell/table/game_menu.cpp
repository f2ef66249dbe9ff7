#include "shell/table/game_menu.hpp"

#include "shell/dialog.hpp"

namespace gamenight::shell {

void draw_game_menu(Canvas& canvas, App& app, GameMenu menu) {
    constexpr float row = 62;
    const Words& words = app.words();
    const float seat_rows = static_cast<float>(menu.seats.size()) * (row + 10) + 20;
    Rect area = draw_dialog(canvas, "menu", words("game.menu"), 1240 + 800 * (canvas.text_scale() - 1), 400 + seat_rows,
                            menu.close);
    for (GameMenu::SeatRow& seat : menu.seats) {
        Rect line = area.cut_top(row, 10);
        canvas.text(line.cut_left(line.w * 0.38F, gap), seat.name, title(text_size::heading, parchment));
        ui::button_row(canvas, line, std::move(seat.options));
    }
    ui::button_row(
        canvas, area.cut_bottom(row + 10, gap),
        {leave_button(app, "menu/leave"), {{"menu/close", menu.close}, words("game.continue"), "play", Tone::primary}},
        gap);
    if (menu.is_saved)
        canvas.text(area.cut_bottom(50, gap), words("game.is-saved"), plain(text_size::body, mist, Align::centre));
    for (Button each : {rules_button(app), settings_button(app), keys_button(app), language_button(app)}) {
        // The menu would hold the game still under the settings.
        if (each.control.id == "settings")
            each.control.action = [close = menu.close, open = each.control.action] {
                close();
                open();
            };
        each.control.id = path("menu", each.control.id);
        menu.options.push_back(std::move(each));
    }
    ui::button_row(canvas, area.cut_bottom(row), std::move(menu.options), gap);
}

}  // namespace gamenight::shell
