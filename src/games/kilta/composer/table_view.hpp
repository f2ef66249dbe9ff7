#pragma once

#include "games/kilta/rules/view.hpp"
#include "play/look.hpp"
#include "play/offer.hpp"
#include "text/log_line.hpp"
#include "text/words.hpp"

namespace gamenight::kilta {

using play::count_of;
using play::Emphasis;
using play::Offer;
using play::path;

/// What the viewer knows: their view, and who sits where.
struct TableView {
    const text::Words& words;
    View view{};
    text::Names names{};
    std::vector<std::string> portraits{};
    std::vector<play::Look> looks{};
    Seat front{};  // whose stall and hand lie nearest
    bool can_act = false;
    SeatSet phone_seats{};
    std::function<void()> take_back{};  // the last move, if a fair undo can

    const Content& content() const { return *view.content; }
    const std::string& name(Seat seat) const { return names[index(seat)]; }
    std::string name(CardId card) const { return card == no_card ? "" : words(view.card(card).name); }
    play::Look look(Seat seat) const { return looks[index(seat)]; }
    const std::string& avatar(Seat seat) const { return portraits[index(seat)]; }
};

}  // namespace gamenight::kilta
