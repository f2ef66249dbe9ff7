#pragma once

#include "shell/app.hpp"

namespace gamenight::shell {

/// What the menu over a table offers besides the app's own buttons.
struct GameMenu {
    struct SeatRow {
        std::string name;
        std::vector<Button> options;
        play::SeatConfig config;
        std::function<void(play::SeatConfig)> change;
    };

    Callback close;
    bool is_saved = false;
    bool has_clicker_keys = false;  // to leave and to go on
    std::vector<SeatRow> seats{};
    std::vector<Button> options{};
    std::optional<Button> phones{};
};

void draw_game_menu(Canvas& canvas, App& app, GameMenu menu);

}  // namespace gamenight::shell
