#include "games/kilta/rules/answers.hpp"

#include "games/kilta/rules/techniques.hpp"

namespace gamenight::kilta {
namespace {

/// Empties the offer: the cards named first, then the others in the order drawn.
LiftedCards lift_offer(State& state, const Move& answer) {
    const auto offer = std::exchange(state.technique->offer, {});
    LiftedCards cards;
    const auto lift = [&](std::size_t at) {
        cards.push_back({offer[at], {Zone::in_play, state.active}, SeatSet(state.active)});
    };
    for (const Pick& pick : answer.cards) lift(pick.at);
    for (std::size_t at = 0; at < offer.size(); ++at) {
        if (!answer.names(pick_at(Zone::in_play, at))) lift(at);
    }
    return cards;
}

void keep_card(Dealer& dealer, const Move& answer) {
    State& state = dealer.state();
    LiftedCards cards = lift_offer(state, answer);
    dealer.to_hand(state.active, cards.take(0));
    if (asking_step(state).from == Pile::market_deck) {
        for (const Lifted& card : cards) dealer.throw_away(card);
    } else {
        while (!cards.empty()) dealer.to_deck(state.active, cards.pop_back());
    }
}

void throw_card(Dealer& dealer, const Move& answer) {
    LiftedCards cards = lift_offer(dealer.state(), answer);
    dealer.throw_away(cards.take(0));
    for (const Lifted& card : cards) dealer.to_discard(dealer.state().technique->opponents[0], card);
}

void give_card(Dealer& dealer, const Move& answer) {
    const Seat opponent = dealer.state().technique->opponents[0];
    dealer.to_hand(opponent,
                   dealer.lift_unseen(answer.seat, answer.cards[0].at, SeatSet(answer.seat) | SeatSet(opponent)));
}

void settle_guess(Dealer& dealer, const Move& answer) {
    State& state = dealer.state();
    const Wager wager = *state.technique->wager;
    HandCard& card = state.mover().hand[wager.at];
    dealer.show(wager.at);
    dealer.announce(card.id, {wager.target, wager.guise});
    card.guise = wager.guise;
    dealer.emit(Guessed{answer.seat, *answer.number, card.id, state.worth(card.guise)});
    if (*answer.number == state.worth(card.guise)) {
        state.technique->wager.reset();
        dealer.to_discard(state.active, dealer.lift_from_hand(state.active, wager.at));
    } else {
        state.technique->wager->target = {};
        state.question = Question::set_value;
    }
}

void set_value(Dealer& dealer, const Move& answer) {
    State& state = dealer.state();
    HandCard& card = state.mover().hand[state.technique->wager->at];
    state.technique->wager.reset();
    // The set value replaces the raise so far; a later one adds to it.
    card.guise.value = static_cast<std::int8_t>(*answer.number - state.raise);
    card.guise.altered = true;
    dealer.emit(ValueSet{state.active, card.id, *answer.number});
}

}  // namespace

void answer_technique(Dealer& dealer, Question asked, const Move& answer) {
    switch (asked) {
        case Question::keep_card: return keep_card(dealer, answer);
        case Question::throw_card: return throw_card(dealer, answer);
        case Question::give_card: return give_card(dealer, answer);
        case Question::guess_value: return settle_guess(dealer, answer);
        case Question::set_value: return set_value(dealer, answer);
        default: return;
    }
}

}  // namespace gamenight::kilta
