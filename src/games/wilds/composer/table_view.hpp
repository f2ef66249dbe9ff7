#pragma once

#include "games/wilds/rules/rules.hpp"
#include "games/wilds/rules/view.hpp"
#include "play/look.hpp"
#include "play/offer.hpp"
#include "text/log_line.hpp"
#include "text/words.hpp"

namespace gamenight::wilds {

using play::count_of;
using play::Emphasis;
using play::Offer;
using play::path;

/// What everyone at the table knows: the view, and who sits where.
struct TableView {
    const text::Words& words;
    View view{};
    text::Names names{};
    std::vector<play::Look> looks{};
    SeatSet bots{};          // whose moves are not to be made here
    std::string locked{};    // why nobody's are, if so
    bool is_taught = false;  // so each step of a turn is made by itself
    bool has_news = false;   // something has happened since the last look

    const Content& content() const { return *view.content; }
    const std::string& name(Seat seat) const { return names[index(seat)]; }
    play::Look look(Seat seat) const { return looks[index(seat)]; }
    const Character& character(Seat seat) const { return content().characters[view.climber(seat).character]; }
    Seat mover() const { return to_move(view).value_or(view.active); }
    bool bot_moves() const { return !view.is_over() && (bots.contains(mover()) || !locked.empty()); }
};

}  // namespace gamenight::wilds
