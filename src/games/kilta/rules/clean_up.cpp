#include "games/kilta/rules/clean_up.hpp"

#include <algorithm>

#include "games/kilta/rules/abilities.hpp"
#include "games/kilta/rules/actions.hpp"
#include "games/kilta/rules/scope.hpp"
#include "games/kilta/rules/terms.hpp"

namespace gamenight::kilta {
namespace {

/// How many cards the refill still has to draw. A larger hand gives less than none.
int shortfall(const Table& table) {
    int size = base_hand_size;
    for (const HandCard& card : table.mover().hand) size += table.traits(card.guise).hand_size;
    if (!table.terms.empty()) size = changed(table, Quantity::hand_size, size);
    const int missing = std::min(size, static_cast<int>(max_hand)) - static_cast<int>(table.mover().hand.size());
    return table.terms.empty() ? missing
                               : std::min(missing, changed(table, Quantity::refill, max_worth) - table.refilled);
}

void show_what_raises_hand_size(Dealer& dealer) {
    const State& state = dealer.state();
    const Hand& hand = state.mover().hand;
    for (std::size_t at = 0; at < hand.size(); ++at) {
        if (state.traits(hand[at].guise).hand_size > 0 && hand[at].known_to != SeatSet::everyone()) dealer.show(at);
    }
}

void draw_to_hand_size(Dealer& dealer) {
    State& state = dealer.state();
    // Only a full hand needs to be searched for cards that raise its size.
    while ((state.terms.empty() && state.mover().hand.size() < base_hand_size) || shortfall(state) > 0) {
        if (state.mover().hand.size() >= base_hand_size) show_what_raises_hand_size(dealer);
        if (const Place deck{Zone::deck, state.active}; dealer.prepare_to_draw(deck)) {
            dealer.to_hand(state.active, dealer.draw(deck));
        } else if (state.cards_outside_stalls() < max_cards) {
            dealer.to_hand(state.active, {state.content->junk, {Zone::junk_pile}, SeatSet::everyone()});
        } else {
            return;
        }
        ++state.refilled;
        review_terms(state);
    }
    show_working_passives(dealer, {Quantity::hand_size, Quantity::refill});
}

void copy_in_hand(Dealer& dealer, std::size_t at, Target target) {
    const Move use{.verb = Verb::choose, .cards = {pick_at(Zone::hand, at, target)}};
    dealer.show(at);
    dealer.state().mover().hand[at].guise = take_guise(dealer, use, 0);
}

/// What the chameleons in the hand could do for its size.
struct Prospects {
    std::optional<Pick> forced;  // the first that can be nothing else
    int optional_gain = 0;
};

Prospects hand_size_prospects(const Table& table) {
    Prospects prospects;
    for (std::size_t at = 0; at < table.mover().hand.size(); ++at) {
        if (!table.traits(table.mover().hand[at].guise).copies) continue;
        const Copies copies = distinct_copies(table, use_of_hand_card(table, at));
        if (copies.empty()) continue;
        const auto gain = [&](const Copy& copy) { return table.traits(copy.guise).hand_size; };
        if (gain(std::ranges::min(copies, {}, gain)) > 0) return {.forced = pick_at(Zone::hand, at, copies[0].target)};
        prospects.optional_gain += gain(std::ranges::max(copies, {}, gain));
    }
    return prospects;
}

void end_refill(Dealer& dealer) {
    dealer.state().phase = Phase::market;
    announce(dealer, Occasion::after_refill);
}

void refill(Dealer& dealer) {
    State& state = dealer.state();
    if (state.is_lively()) dealer.emit(Refilling{state.active});
    draw_to_hand_size(dealer);
    Prospects prospects = hand_size_prospects(state);
    while (prospects.forced) {
        copy_in_hand(dealer, prospects.forced->at, prospects.forced->target);
        draw_to_hand_size(dealer);
        prospects = hand_size_prospects(state);
    }
    if (prospects.optional_gain > 0 && shortfall(state) + prospects.optional_gain > 0) {
        state.question = Question::copy_in_refill;
    } else {
        end_refill(dealer);
    }
}

void take_reserve(Dealer& dealer) {
    State& state = dealer.state();
    const Located first{{Zone::reserve, state.active}};
    while (!state.mover().reserve.empty())
        follow_card(state, first, dealer.put(dealer.lift(first, std::nullopt), {Zone::hand, state.active}));
}

void restock(Dealer& dealer) {
    if (is_banned(dealer.state(), Quantity::no_restocking) || std::ranges::count(dealer.state().market, no_card) == 0)
        return;
    slide_market(dealer.state());
    dealer.fill_market();
}

}  // namespace

void begin_turn(Dealer& dealer, Seat seat) {
    State& state = dealer.state();
    for (HandCard& card : state.mover().hand) card.guise = state.printed(card.id);
    state.raise = 0;
    state.terms.clear();
    state.used.clear();
    state.lasting_terms = state.refilled = 0;
    state.actions = 1;
    state.phase = Phase::start;
    state.active = seat;
    ++state.turn;
    dealer.emit(TurnBegan{state.active, state.turn});
}

void advance_turn(Dealer& dealer) {
    State& state = dealer.state();
    // Where nothing can be set off, one phase follows another with no stop between them.
    const bool stops = state.is_lively();
    switch (state.phase) {
        case Phase::actions:
            state.phase = Phase::refill;
            if (stops) return announce(dealer, Occasion::before_refill);
            [[fallthrough]];
        case Phase::refill:
            refill(dealer);
            if (stops || state.phase == Phase::refill) return;
            [[fallthrough]];
        case Phase::market:
            restock(dealer);
            state.phase = Phase::end;
            if (stops) return announce(dealer, Occasion::turn_end);
            [[fallthrough]];
        case Phase::end:
            begin_turn(dealer, seat_after(state.active, 1, state.seat_count()));
            if (stops) return;
            [[fallthrough]];
        case Phase::start:
            state.phase = Phase::actions;
            take_reserve(dealer);
            return announce(dealer, Occasion::turn_start);
    }
}

void answer_refill(Dealer& dealer, const Move& move) {
    if (move.verb == Verb::done) return end_refill(dealer);
    copy_in_hand(dealer, move.cards[0].at, move.cards[0].target);
}

}  // namespace gamenight::kilta
