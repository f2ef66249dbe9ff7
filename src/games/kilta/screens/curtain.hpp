#pragma once

#include "games/kilta/screens/handover.hpp"
#include "games/kilta/screens/table/table.hpp"
#include "play/match.hpp"

namespace gamenight::kilta::screens {

/// The way between the public table and a private tray: what the screen says meanwhile, the buttons that open and close
/// a tray, and what the room has yet to be shown.
class Curtain {
public:
    /// `on_moving` is called when somebody opens or closes a tray.
    Curtain(const play::Match& match, const Words& words, Callback on_moving);

    Handover::Sight sight() const;
    bool shows_secret() const { return sight().viewer && is_secret(*sight().viewer); }
    /// Its hand is then never shown here.
    bool is_on_phone(Seat seat) const { return match_.phone_seats().contains(seat); }
    /// With no seat, the tray closes.
    void open_for(std::optional<Seat> seat) { seat ? handover_.open(*seat) : handover_.close(); }
    void follow(const play::Change& change);
    /// Every secret goes out of sight until its owner asks for it.
    void drop();

    bool asks_about_peek() const { return peeker_.has_value(); }
    /// Returns whether somebody had asked for one.
    bool cancel_peek() { return std::exchange(peeker_, std::nullopt).has_value(); }

    Button open_button(Seat seat);
    Button close_button();
    /// Adds the notice, the events and the public table's own parts. `unseen` are the events that are new to the
    /// viewer, and `locked` is why nobody can move, if so.
    void add_to(KiltaTable::Showing& showing, const Handover::Sight& sight, const Events& unseen,
                const std::string& locked);

private:
    const play::Session& game() const { return match_.game(); }
    std::string name(Seat seat) const { return game().names(words_)[index(seat)]; }
    /// Whether anybody must look away from it.
    bool is_secret(Seat seat) const;
    /// The entry with which the turn a whole round ago began.
    std::size_t start_of_latest_round() const { return game().history().turns_back(game().seats().size()); }
    bool can_line_up_more(const play::Change& change) const;
    Notice peek_notice(Seat seat);
    std::string mishaps_of(Seat seat) const;
    std::optional<Notice> notice_for(const Handover::Sight& sight, const View& view, const std::string& locked);
    void set_events(KiltaTable::Showing& showing, const Handover::Sight& sight, const Events& unseen);

    const play::Match& match_;
    const Words& words_;
    Callback on_moving_;
    std::optional<Seat> lone_person_;  // none from the moment that anybody else has sat down
    Handover handover_;
    std::size_t shown_to_room_;  // the latest entry that was played where all could watch
    bool has_room_looked_away_ = false;
    bool has_peeked_ = false;     // the latest hand on show was opened out of turn
    std::optional<Seat> peeker_;  // who has asked to see their hand out of turn
};

}  // namespace gamenight::kilta::screens
