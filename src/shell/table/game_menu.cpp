#include "shell/table/game_menu.hpp"

#include "shell/app_buttons.hpp"
#include "shell/dialog.hpp"
#include "shell/fitted_text.hpp"
#include "shell/setup/frame.hpp"

namespace gamenight::shell {

void draw_game_menu(Canvas& canvas, App& app, GameMenu menu) {
    constexpr float row = 62;
    const Words& words = app.words();
    // The menu would hold the game still under the button's own sheet.
    const auto from_menu = [&](Button button) {
        button.control.action = [close = menu.close, open = button.control.action] {
            close();
            open();
        };
        return button;
    };
    const float seat_rows = static_cast<float>(menu.seats.size()) * (row + 10) + 20;
    Rect area = draw_dialog(canvas, "menu", words("game.menu"), 1440 + 800 * (canvas.text_scale() - 1),
                            (menu.is_saved ? 400 : 334) + seat_rows, menu.close);
    for (std::size_t at = 0; at < menu.seats.size(); ++at) {
        GameMenu::SeatRow& seat = menu.seats[at];
        Rect line = area.cut_top(row, 10);
        const Rect occupants = line.cut_right(line.w * 0.52F, 2 * gap);
        const Rect options = line.cut_right(seat.options.empty() ? 0 : line.w * 0.42F, gap);
        draw_name(canvas, line, seat.name, title(text_size::heading, parchment));
        ui::button_row(canvas, options, std::move(seat.options));
        draw_occupants(canvas, occupants, id_at<Seat>(at), seat.config, seat.change, words);
    }
    std::vector<Button> ways_on{leave_button(app, "menu/leave"),
                                {{"menu/close", menu.close}, words("game.continue"), "play", Tone::primary}};
    if (menu.has_clicker_keys) {
        ways_on.front().control.key = ui::keys::page_up;
        ways_on.back().control.key = ui::keys::page_down;
    }
    Button television = from_menu(television_button(app));
    television.control.id = "menu/television";
    ways_on.insert(ways_on.begin() + 1, std::move(television));
    if (menu.phones) ways_on.insert(ways_on.begin() + 1, from_menu(*menu.phones));
    ui::button_row(canvas, area.cut_bottom(row + 10, gap), std::move(ways_on), gap);
    if (menu.is_saved)
        canvas.text(area.cut_bottom(50, gap), words("game.is-saved"), plain(text_size::body, mist, Align::centre));
    for (Button each : {rules_button(app), from_menu(settings_button(app)), keys_button(app), language_button(app)}) {
        each.control.id = path("menu", each.control.id);
        menu.options.push_back(std::move(each));
    }
    ui::button_row(canvas, area.cut_bottom(row), std::move(menu.options), gap);
}

}  // namespace gamenight::shell
