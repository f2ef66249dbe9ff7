#include "games/kilta/rules/invariants.hpp"

#include <algorithm>

namespace gamenight::kilta {
namespace {

using Broken = std::optional<std::string_view>;

Broken broken_by_player(const State& state, Seat seat) {
    const Player& player = state.player(seat);
    for (const HandCard& card : player.hand) {
        if (!card.known_to.contains(seat)) return "a player knows their own hand";
        if (seat != state.active && card.guise != state.printed(card.id)) return "only the active hand remembers";
        if (card.guise.face != card.id && !state.card(card.id).traits.copies) return "only a chameleon copies";
        if (seat == state.active && state.worth(card.guise) < 1) return "a card is worth at least 1";
    }
    if (player.planted > player.deck.size()) return "planted cards are in the deck";
    if (std::ranges::any_of(player.stall, &Stack::empty)) return "a stack has cards";
    if ((player.stall.size() == stacks_to_win) != (winner(state) == seat)) return "the eighth stack wins";
    return std::nullopt;
}

Broken broken_by_question(const State& state) {
    const auto is = [&](auto... questions) { return ((state.question == questions) || ...); };
    const bool has_offer = state.technique && !state.technique->offer.empty();
    const bool has_wager = state.technique && state.technique->wager;
    if (is(Question::action, Question::copy_in_refill) && state.technique)
        return "a technique ends before the next action";
    if (is(Question::keep_card, Question::throw_card) != has_offer) return "cards are on offer only while asked about";
    if (is(Question::guess_value, Question::set_value) != has_wager) return "a wager stands only while asked about";
    if (is(Question::give_card) && (!state.technique || state.mover().hand.empty())) return "there is a card to give";
    return std::nullopt;
}

}  // namespace

std::optional<std::string_view> broken_invariant(const State& state) {
    if (state.seat_count() < min_players || index(state.active) >= state.seat_count()) return "a seat is active";
    if (state.cards_outside_stalls() > max_cards) return "any pile could hold every card";
    bool all_defined = true;
    for_each_card(state, [&](CardId id) { all_defined = all_defined && index(id) < state.content->cards.size(); });
    if (!all_defined) return "every card is defined";
    for (std::size_t seat = 0; seat < state.seat_count(); ++seat) {
        if (const Broken broken = broken_by_player(state, id_at<Seat>(seat))) return broken;
    }
    return broken_by_question(state);
}

}  // namespace gamenight::kilta
