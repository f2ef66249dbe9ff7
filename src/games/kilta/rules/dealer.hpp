#pragma once

#include <optional>

#include "games/kilta/rules/copying.hpp"
#include "games/kilta/rules/event.hpp"
#include "games/kilta/rules/state.hpp"

namespace gamenight::kilta {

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

    /// Lifts a player's hand and discard cards in the order named, face up.
    LiftedCards lift(Seat seat, const Picks& picks);

    /// Lifts a hand card so that only `witnesses` learn which one went.
    Lifted lift_unseen(Seat seat, std::size_t at, SeatSet witnesses);
    /// Lifts any card. With `witnesses`, only they learn which one of its hidden place it was.
    Lifted lift(const Located& where, std::optional<SeatSet> witnesses);

    void to_hand(Seat seat, Lifted card);

    void to_discard(Seat seat, const Lifted& card);
    void to_market(Slot slot, const Lifted& card);
    void throw_away(const Lifted& card);
    /// Puts a card anywhere: at a position, or else on top or at the end. What finds no room is discarded.
    NamedCard put(Lifted card, Place place, std::optional<std::size_t> at = {});

    /// Reports a card that the caller has put face up somewhere itself.
    void note_placed(const Lifted& card, Place place);

    /// A deck, the market deck or the cards aside. Nobody knows afterwards what lies where.
    void shuffle(Place place);
    /// Shuffles a deck's discards in under it, if it has fewer cards than this.
    void make_deep_enough(Place deck, std::size_t depth);
    void fill_market();
    /// Returns the face.
    std::size_t roll(Seat seat, DieId die);
    /// Changes a counter as far as its bounds allow, and returns by how much.
    int count(Seat seat, CounterId counter, int by);
    void spend_money(Seat seat, int amount);

    /// Shows one of the active player's hand cards to everyone.
    void show(std::size_t at);
    void reveal(const Located& where, SeatSet to);

    /// Reports that `card` copies, and shows the original if it is in the hand.
    void announce(CardId card, const Copy& copy);

private:
    Deck& deck_at(Place place) {
        return place.zone == Zone::deck ? state_.player(place.owner).deck : state_.market_deck;
    }
    Lifted lift_from_deck(const Located& where, std::optional<SeatSet> witnesses);
    Lifted lift_from_aside(const Located& where, std::optional<SeatSet> witnesses);
    std::size_t to_deck(Place place, const Lifted& card, std::optional<std::size_t> at);
    /// An owner who does not see where a card of their deck ends up no longer knows what is left in it.
    void note_hidden(const Lifted& card);

    State& state_;
    Events* events_;
};

}  // namespace gamenight::kilta
