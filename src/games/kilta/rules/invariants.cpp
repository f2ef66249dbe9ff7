#include "games/kilta/rules/invariants.hpp"

#include <algorithm>

#include "games/kilta/rules/places.hpp"
#include "games/kilta/rules/scope.hpp"

namespace gamenight::kilta {
namespace {

using Broken = std::optional<std::string_view>;

Broken broken_by_player(const State& state, Seat seat) {
    const Player& player = state.player(seat);
    for (const HandCard& card : player.hand) {
        if (!card.known_to.contains(seat)) return "a player knows their own hand";
        if (seat != state.active && card.guise != state.printed(card.id)) return "only the active hand remembers";
        if (card.guise.face != card.id && !state.card(card.id).traits.copies) return "only a chameleon copies";
        if (seat == state.active && state.worth(card.guise) < 0) return "a card is worth at least 0";
    }
    if (player.planted > player.deck.size()) return "planted cards are in the deck";
    if (std::ranges::any_of(player.stall, &Stack::empty)) return "a stack has cards";
    if (player.stall.size() == stacks_to_win && winner(state) != seat) return "the eighth stack wins";
    return std::nullopt;
}

Broken broken_by_question(const State& state) {
    const auto is = [&](auto... questions) { return ((state.question == questions) || ...); };
    if (is(Question::game_over)) return std::nullopt;
    if (is(Question::action, Question::copy_in_refill, Question::next_trigger) &&
        !(state.running.empty() && state.aside.empty()))
        return "a technique ends before the next action";
    if (is(Question::action) && (!state.due.empty() || std::ranges::any_of(state.waiting, &Run::is_due)))
        return "triggers come before the next action";
    if (is(Question::action) && state.actions == 0) return "there is an action to take";
    if (state.question > Question::next_trigger && state.running.empty()) return "a step asks";
    if (is(Question::extra_build) != state.owes_build() && state.question <= Question::extra_build)
        return "a further build is offered at once";
    if (is(Question::cards) && state.asking.least > state.asking.candidates.size()) return "there are cards to choose";
    for (const Located& where : state.asking.candidates) {
        if (card_at(state, where) == no_card) return "a card on offer is there";
    }
    for (std::size_t at = 0; at < state.waiting.size(); ++at) {
        const Run& run = state.waiting[at];
        if (run.where != located({Zone::waiting, run.source.owner}, at) || step_of(state, run).block != Block::wait)
            return "a waiting card is at its wait";
    }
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
