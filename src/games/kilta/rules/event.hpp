#pragma once

#include <variant>
#include <vector>

#include "core/game.hpp"
#include "games/kilta/rules/edit.hpp"
#include "games/kilta/rules/run.hpp"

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
    bool is_as_it_was = false;  // and not made anew from the discards
};

struct Rolled {
    Seat seat;
    int result;
    DieId die = usual_die;
    std::size_t face = 0;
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

/// A hidden card is seen where it lies.
struct Revealed {
    CardId card;
    Place place;
    SeatSet seen_by;
};

/// An ability is set off or used outside the hand, or a waiting card goes on.
struct Triggered {
    Source source;
};

/// A card's steps are done for another card.
struct Performed {
    Seat seat;
    CardId card;
};

struct Counted {
    Seat seat;
    CounterId counter;
    int by;
    int value;
};

struct Named {
    Seat seat;
    Naming what;
    int which;  // the number, or the place of the set, card or seat
};

struct TermAdded {
    Term term;
};

/// A step's price is paid. The cards and the money follow.
struct Paid {
    Seat seat;
    int amount;
};

struct ActionGained {
    Seat seat;
};

/// The hand is refilled next, by the rules and not by a card. Only a game with cards that work by themselves tells.
struct Refilling {
    Seat seat;
};

/// The cards that move next were tried as a stack, and did not make one.
struct Misfit {};

/// A step's outcome has rested on chance, or on cards that its player cannot see.
struct Consulted {};

/// A card has met a limit of the rules engine, and what was left of it is dropped.
struct GaveUp {
    Source source;
};

struct Won {
    Seat seat;
};

struct Edited {
    Edit edit;
};

using Event = std::variant<TurnBegan, Bought, Played, Built, TookInventory, Copied, Shown, CardMoved, Shuffled, Rolled,
                           Guessed, ValueSet, Revealed, Triggered, Performed, Counted, Named, TermAdded, Paid,
                           ActionGained, Refilling, Misfit, Consulted, GaveUp, Won, Edited>;
using Events = std::vector<Event>;

/// The event with any face that the viewer did not see replaced by no_card.
Event as_seen_by(const Event& event, const Viewer& viewer);

}  // namespace gamenight::kilta
