#include "games/kilta/rules/actions.hpp"

#include <algorithm>

#include "games/kilta/rules/market.hpp"

namespace gamenight::kilta {
namespace {

Guises take_guises(Dealer& dealer, const Move& move) {
    Guises guises;
    for (std::size_t nth = 0; nth < move.cards.size(); ++nth) guises.push_back(take_guise(dealer, move, nth));
    return guises;
}

}  // namespace

Guise take_guise(Dealer& dealer, const Move& move, std::size_t nth) {
    if (const Guise* plain = as_it_lies(dealer.state(), move.cards[nth])) return *plain;
    const Use use = use_in(dealer.state(), move, nth);
    const Copy copy = *resolve(dealer.state(), use, move.cards[nth].target);
    dealer.announce(use.card, copy);
    return copy.guise;
}

void buy(Dealer& dealer, const Move& move) {
    State& state = dealer.state();
    const Guises payment = take_guises(dealer, move);
    dealer.emit(Bought{state.active, card_in(state, *move.slot), price(state, *move.slot)});
    const Lifted bought = dealer.lift_from_market(*move.slot);

    const LiftedCards paid = dealer.lift(move.cards);
    int junk_to_throw = move.number.value_or(0);
    for (std::size_t nth = 0; nth < paid.size(); ++nth) {
        if (junk_to_throw > 0 && state.is_junk(payment[nth].face)) {
            --junk_to_throw;
            dealer.throw_away(paid[nth]);
        } else {
            dealer.to_discard(state.active, paid[nth]);
        }
    }
    dealer.to_hand(state.active, bought);
}

void build(Dealer& dealer, const Move& move) {
    const Guises guises = take_guises(dealer, move);
    lay_stack(dealer, dealer.lift(move.cards), guises);
}

void lay_stack(Dealer& dealer, const LiftedCards& cards, const Guises& guises) {
    State& state = dealer.state();
    Player& builder = state.mover();
    dealer.emit(Built{state.active, builder.next_stack()});
    builder.stall.push_back({});
    for (const Lifted& card : cards) {
        builder.stall.back().push_back(card.id);
        dealer.note_placed(card, {Zone::stall, state.active});
    }
    if (builder.stall.size() == stacks_to_win) {
        state.question = Question::game_over;
        dealer.emit(Won{state.active});
    } else if (std::ranges::any_of(guises, [&](const Guise& guise) { return state.traits(guise).builds_again; })) {
        state.question = Question::extra_build;
    }
}

void take_inventory(Dealer& dealer, const Move& move) {
    dealer.emit(TookInventory{move.seat, move.cards.empty()});
    for (const Lifted& card : dealer.lift(move.cards)) dealer.to_discard(move.seat, card);
}

void use_free_passive(Dealer& dealer, const Move& move) {
    State& state = dealer.state();
    dealer.show(move.cards[0].at);
    Guise& guise = state.mover().hand[move.cards[0].at].guise;
    guise = take_guise(dealer, move, 0);
    guise.spent = true;
    if (state.traits(guise).rolls_die) {
        guise.value = static_cast<std::int8_t>(guise.value + dealer.roll());
        guise.altered = true;
    }
    if (state.traits(guise).throws_market_top) {
        if (const auto card = dealer.draw_from_market_deck()) dealer.throw_away(*card);
    }
}

}  // namespace gamenight::kilta
