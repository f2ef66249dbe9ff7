#pragma once

#include <optional>
#include <span>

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
        if (events_ != nullptr) record(happening);
    }

    /// Whether a deck has a card to draw, after its discards have been shuffled into it if it is empty.
    bool prepare_to_draw(Place deck);
    Lifted draw(Place deck);

    Lifted lift_from_hand(Seat seat, std::size_t at);

    Lifted lift_from_market(Slot slot);

    /// Lifts a player's hand and discard cards in the order named, face up.
    LiftedCards lift(Seat seat, const Picks& picks);

    /// Lifts a hand card so that only `witnesses` learn which one went.
    Lifted lift_unseen(Seat seat, std::size_t at, SeatSet witnesses);
    /// Lifts any card. With `witnesses`, only they learn which one of its hidden place it was.
    Lifted lift(const Located& where, std::optional<SeatSet> witnesses);

    void to_hand(Seat seat, Lifted card);

    NamedCard to_discard(Seat seat, const Lifted& card);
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
    /// They are seen side by side, so like cards among them are not taken for one.
    void reveal(std::span<const Located> cards, SeatSet to);

    /// Reports that `card` copies, and shows the original if it is in the hand.
    void announce(CardId card, const Copy& copy);

private:
    /// Out of line, so that a playout's code is not spread thin with what it never runs.
    template <class Happening>
    [[gnu::cold, gnu::noinline]] void record(Happening happening) {
        events_->emplace_back(happening);
    }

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

// Most of a game goes through these. A card in the air is a handful of bytes, which are slow to pass in a call.

inline bool Dealer::prepare_to_draw(Place deck) {
    if (deck_at(deck).empty()) make_deep_enough(deck, 1);
    return !deck_at(deck).empty();
}

inline Lifted Dealer::draw(Place deck) {
    if (std::uint8_t& planted = state_.player(deck.owner).planted; deck.zone == Zone::deck && planted > 0) --planted;
    const HiddenCard card = deck_at(deck).pop_back();
    return {card.id, deck, card.known_to, deck};
}

inline void Dealer::to_hand(Seat seat, Lifted card) {
    Hand& hand = state_.player(seat).hand;
    if (hand.full()) {
        to_discard(seat, card);
        return;
    }
    card.known_to.add(seat);
    note_hidden(card);
    hand.push_back({card.id, card.known_to, state_.printed(card.id)});
    emit(CardMoved{card.id, card.from, {Zone::hand, seat}, card.known_to});
}

inline NamedCard Dealer::to_discard(Seat seat, const Lifted& card) {
    OpenPile& discard = state_.player(seat).discard;
    discard.push_back(card.id);
    note_placed(card, {Zone::discard, seat});
    return {card.id, located({Zone::discard, seat}, discard.size() - 1), SeatSet::everyone()};
}

inline void Dealer::note_placed(const Lifted& card, Place place) {
    emit(CardMoved{card.id, card.from, place, SeatSet::everyone()});
}

inline void Dealer::note_hidden(const Lifted& card) {
    if (card.deck.zone != Zone::deck || card.known_to.contains(card.deck.owner)) return;
    Player& owner = state_.player(card.deck.owner);
    owner.planted = static_cast<std::uint8_t>(owner.deck.size());
}

}  // namespace gamenight::kilta
