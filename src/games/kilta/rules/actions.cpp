#include "games/kilta/rules/actions.hpp"

#include <algorithm>
#include <array>

#include "games/kilta/rules/abilities.hpp"
#include "games/kilta/rules/market.hpp"
#include "games/kilta/rules/scope.hpp"
#include "games/kilta/rules/terms.hpp"

namespace gamenight::kilta {
namespace {

using NamedCards = FixedVector<NamedCard, max_hand>;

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
    show_working_passives(
        dealer, {Quantity::value, Quantity::price, Quantity::buy_from_bin, Quantity::overpay, Quantity::throw_junk});
    const Guises payment = take_guises(dealer, move);
    const int cost = price(state, *move.slot);
    const int in_money = state.money > 0 ? cost - total_worth(state, payment) : 0;
    dealer.emit(Bought{state.active, card_in(state, *move.slot), cost});
    const Lifted bought = dealer.lift_from_market(*move.slot);
    const LiftedCards paid = dealer.lift(state.active, move.cards);

    NamedCards spent;
    int junk_to_throw = move.number.value_or(0);
    for (std::size_t nth = 0; nth < paid.size(); ++nth) {
        const bool is_thrown = junk_to_throw > 0 && state.is_junk(payment[nth].face);
        junk_to_throw -= is_thrown ? 1 : 0;
        spent.push_back(is_thrown ? dealer.put(paid[nth], {Zone::bin}) : dealer.to_discard(state.active, paid[nth]));
    }
    const std::array goods{dealer.put(bought, {Zone::hand, state.active})};
    if (!state.is_lively()) return;

    if (move.slot != bin_slot) follow_card(state, located({Zone::market}, index(*move.slot)), goods[0]);
    dealer.spend_money(state.active, in_money);
    announce_to(dealer, Occasion::bought, bought.id, goods[0], spent);
    for (std::size_t nth = 0; nth < spent.size(); ++nth)
        announce_to(dealer, Occasion::paid_with, payment[nth].face, spent[nth], goods);
    announce(dealer, Occasion::purchase, goods);
}

void build(Dealer& dealer, const Move& move) {
    show_working_passives(dealer,
                          {Quantity::value, Quantity::stack_total, Quantity::junk_in_stack, Quantity::mixed_sets,
                           Quantity::recall, Quantity::build_again, Quantity::winning_stacks});
    const Guises guises = take_guises(dealer, move);
    lay_stack(dealer, dealer.lift(move.seat, move.cards), guises);
}

void lay_stack(Dealer& dealer, const LiftedCards& cards, const Guises& guises) {
    State& state = dealer.state();
    Player& builder = state.mover();
    dealer.emit(Built{state.active, builder.next_stack()});
    builder.stall.push_back({});
    NamedCards stack;
    for (const Lifted& card : cards) {
        stack.push_back(dealer.put(card, {Zone::stall, state.active}));
    }
    if (std::ssize(builder.stall) >=
        std::min(changed(state, Quantity::winning_stacks, stacks_to_win), static_cast<int>(stacks_to_win))) {
        state.question = Question::game_over;
        return dealer.emit(Won{state.active});
    }
    if (std::ranges::any_of(guises, [&](const Guise& guise) { return powers_of(state, guise.face).builds_again; }))
        state.owe_build();
    if (!state.is_lively()) return;

    for (std::size_t nth = 0; nth < stack.size(); ++nth)
        announce_to(dealer, Occasion::built_with, guises[nth].face, stack[nth], stack);
    announce(dealer, Occasion::build, stack);
}

void take_inventory(Dealer& dealer, const Move& move) {
    dealer.emit(TookInventory{move.seat, move.cards.empty()});
    NamedCards cards;
    for (const Lifted& card : dealer.lift(move.seat, move.cards)) cards.push_back(dealer.to_discard(move.seat, card));
    announce(dealer, Occasion::inventory, cards);
}

}  // namespace gamenight::kilta
