#include "games/kilta/rules/rules.hpp"

#include "games/kilta/rules/actions.hpp"
#include "games/kilta/rules/answers.hpp"
#include "games/kilta/rules/check.hpp"
#include "games/kilta/rules/clean_up.hpp"
#include "games/kilta/rules/techniques.hpp"

namespace gamenight::kilta {
namespace {

/// Goes on until somebody must decide. Each part of a turn leaves `question` at `action` when it has nothing to ask.
void carry_on(Dealer& dealer, const Move& move) {
    State& state = dealer.state();
    if (state.question != Question::action) return;
    if (state.technique) {
        const bool bonus_action = state.card(state.technique->face).bonus_action;
        run_technique(dealer, move);
        if (state.technique || bonus_action) return;
    }
    clean_up(dealer);
}

}  // namespace

void open_turn(State& state, Events* events) {
    Dealer(state, events).emit(TurnBegan{state.active, state.turn});
}

Verdict apply(State& state, const Move& move, Events* events) {
    if (const Verdict refusal = check(state, move)) return refusal;
    apply_legal(state, move, events);
    return std::nullopt;
}

void apply_legal(State& state, const Move& move, Events* events) {
    Dealer dealer(state, events);
    if (move.verb == Verb::use) return use_free_passive(dealer, move);
    const Question asked = std::exchange(state.question, Question::action);
    if (asked == Question::copy_in_refill) return answer_refill(dealer, move);
    switch (move.verb) {
        case Verb::buy: buy(dealer, move); break;
        case Verb::build: build(dealer, move); break;
        case Verb::discard: take_inventory(dealer, move); break;
        case Verb::play: begin_technique(dealer, move); break;
        case Verb::choose: answer_technique(dealer, asked, move); break;
        case Verb::use:
        case Verb::done: break;
    }
    carry_on(dealer, move);
}

}  // namespace gamenight::kilta
