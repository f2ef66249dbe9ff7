#pragma once

#include "shell/app.hpp"

namespace gamenight::shell {

/// The part of any set-up that says who sits where. A kept player takes a seat with one click.
class Seating {
public:
    /// There are at least `fewest` seats, and with none given, two.
    Seating(App& app, const play::SeatConfigs& seats, std::size_t fewest);

    std::size_t count() const { return count_; }
    /// Also of a seat that is not in use now.
    play::SeatConfig& config(Seat seat) { return seats_[index(seat)]; }
    /// Those in use, with the kept players' own spelling and look.
    play::SeatConfigs seats() const;
    /// Why no game can start with them, if none can.
    std::string refusal() const;
    /// Keeps the people, and these seats and this set-up for the next time.
    void remember(std::string_view game, const Json& setup) const;

    /// Draws the panel, and returns a row for each seat in use. `footer` is kept free under them.
    std::vector<Rect> draw_panel(Canvas& canvas, Rect area, std::string_view heading, float footer = 0);
    /// `own` are the game's buttons for the seat. `unnamed` is what it goes by with no name.
    void draw_seat(Canvas& canvas, Rect row, Seat seat, const std::string& unnamed = {}, std::vector<Button> own = {});
    /// The sheet for a portrait and a colour, if it is open. It lies over the whole screen.
    void draw_sheet(Canvas& canvas);
    /// Returns whether it was open.
    bool close_sheet() { return std::exchange(dressed_, std::nullopt).has_value(); }

    /// A player has left this seat, and the later ones have moved up.
    std::function<void(Seat)> on_leaving;

private:
    const Words& words() const { return app_.words(); }
    std::optional<Seat> seat_of(std::string_view name) const;
    std::optional<Seat> free_seat() const;
    void toggle(const std::string& name);
    void seat_phone_players();
    void set_occupant(Seat seat, play::SeatConfig next);
    void set_look(Seat seat, play::Look look);
    void draw_kept_players(Canvas& canvas, Rect rect);

    App& app_;
    std::size_t fewest_;
    std::size_t count_;
    std::array<play::SeatConfig, max_seats> seats_;  // a look here was chosen for somebody who is not kept yet
    std::size_t page_ = 0;
    text::Names phone_players_;  // who have been offered a seat
    std::optional<Seat> dressed_;
};

}  // namespace gamenight::shell
