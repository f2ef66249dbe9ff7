// What the games' set-up screens share.
#pragma once

#include "shell/app.hpp"

namespace gamenight::shell {

struct SetupFrame {
    std::string_view game;  // its id
    std::string_view heading;
    std::string backdrop;
    Callback quick_start;
    Callback start;
    std::string refusal;    // why the game cannot start yet
    std::string caution{};  // what is odd about a game that can
};

/// Draws the backdrop, the title and the buttons, and returns the room that is left.
Rect draw_setup_frame(Canvas& canvas, App& app, const SetupFrame& frame);

/// Draws a titled panel. Returns the rest of its title row, and cuts `area` down to what lies below that.
Rect draw_section(Canvas& canvas, Rect& area, std::string_view heading);

/// A button for a person, and one for each level of bot.
void draw_occupants(Canvas& canvas, Rect rect, Seat seat, const play::SeatConfig& seat_config,
                    const std::function<void(play::SeatConfig)>& change, const Words& words);

/// A button for each number of seats.
std::vector<Button> seat_count_buttons(std::size_t fewest, std::size_t current,
                                       const std::function<void(std::size_t)>& choose);

}  // namespace gamenight::shell
