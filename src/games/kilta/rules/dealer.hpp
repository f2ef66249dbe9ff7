#pragma once

#include <optional>

#include "games/kilta/rules/copying.hpp"
#include "games/kilta/rules/event.hpp"
#include "games/kilta/rules/state.hpp"

namespace gamenight::kilta {

/// A card that has been picked up and not yet put down.
struct Lifted {
    CardId id = no_card;
    Place from{};
    SeatSet known_to{};
};

using LiftedCards = FixedVector<Lifted, max_hand>;

/// Moves cards, shuffles and rolls. It keeps track of who has seen what, and reports all of it as events.
class Dealer {
public:
    Dealer(State& state, Events* events) : state_(state), events_(events) {}

    State& state() { return state_; }

    template <class Happening>
    void emit(const Happening& happening) {
        if (events_ != nullptr) events_->emplace_back(happening);
    }

    /// The top of a deck, after shuffling its discard pile into it if it is empty.
    std::optional<Lifted> draw(Seat seat);
    std::optional<Lifted> draw_from_market_deck();

    Lifted lift_from_hand(Seat seat, std::size_t at);
    Lifted lift_from_discard(Seat seat, std::size_t at);
    Lifted lift_from_market(Slot slot);

    /// Lifts the active player's hand and discard cards in the order named, face up.
    LiftedCards lift(const Picks& picks);

    /// Lifts a hand card so that only `witnesses` learn which one went.
    Lifted lift_unseen(Seat seat, std::size_t at, SeatSet witnesses);
    Lifted lift_at_random(Seat seat, SeatSet witnesses);

    void to_hand(Seat seat, Lifted card);
    void to_deck(Seat seat, const Lifted& card);
    void to_discard(Seat seat, const Lifted& card);
    void to_market(Slot slot, const Lifted& card);
    void throw_away(const Lifted& card);

    /// Reports a card that the caller has put face up somewhere itself.
    void note_placed(const Lifted& card, Place place);

    void shuffle_deck(Seat seat);
    void fill_market();
    int roll();

    /// Shows one of the active player's hand cards to everyone.
    void show(std::size_t at);

    /// Reports that `card` copies, and shows the original if it is in the hand.
    void announce(CardId card, const Copy& copy);

private:
    State& state_;
    Events* events_;
};

}  // namespace gamenight::kilta
