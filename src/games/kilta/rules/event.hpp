#pragma once

#include <variant>
#include <vector>

#include "core/game.hpp"
#include "games/kilta/rules/edit.hpp"

namespace gamenight::kilta {

struct TurnBegan {
    Seat seat;
    int turn;
};

struct Bought {
    Seat seat;
    CardId card;
    int price;
};

struct Played {
    Seat seat;
    CardId card;
    SeatSet targets{};
};

struct Built {
    Seat seat;
    int stack;
};

/// The action of discarding. With no cards it is a pass.
struct TookInventory {
    Seat seat;
    bool is_pass;
};

struct Copied {
    Seat seat;
    CardId card;
    CardId face;
    int value;
    CardId by_way_of;
};

/// A hand card is shown because its passive works.
struct Shown {
    Seat seat;
    CardId card;
};

struct CardMoved {
    CardId card;
    Place from;
    Place to;
    SeatSet seen_by;
};

struct Shuffled {
    Place pile;
};

struct Rolled {
    Seat seat;
    int result;
};

struct Guessed {
    Seat seat;
    int guess;
    CardId card;
    int value;
};

struct ValueSet {
    Seat seat;
    CardId card;
    int value;
};

struct Won {
    Seat seat;
};

struct Edited {
    Edit edit;
};

using Event = std::variant<TurnBegan, Bought, Played, Built, TookInventory, Copied, Shown, CardMoved, Shuffled, Rolled,
                           Guessed, ValueSet, Won, Edited>;
using Events = std::vector<Event>;

/// The event with any face that the viewer did not see replaced by no_card.
Event as_seen_by(const Event& event, const Viewer& viewer);

}  // namespace gamenight::kilta
