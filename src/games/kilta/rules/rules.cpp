#include "games/kilta/rules/rules.hpp"

#include "games/kilta/rules/actions.hpp"
#include "games/kilta/rules/answers.hpp"
#include "games/kilta/rules/check.hpp"
#include "games/kilta/rules/clean_up.hpp"
#include "games/kilta/rules/interpreter.hpp"
#include "games/kilta/rules/scope.hpp"

namespace gamenight::kilta {
namespace {

/// Goes on until somebody must decide. Each part of a turn leaves `question` at `action` when it has nothing to ask.
int carry_on(Dealer& dealer) {
    State& state = dealer.state();
    int steps = 0;
    while (state.question == Question::action) {
        review_terms(state);
        if (state.owes_build()) {
            state.question = Question::extra_build;
        } else if (!state.running.empty()) {
            take_step(dealer);
            ++steps;
        } else if ((state.due.empty() && state.waiting.empty()) || !begin_due_run(dealer)) {
            if (state.phase == Phase::actions && state.actions > 0) break;
            advance_turn(dealer);
        }
    }
    if (state.question == Question::action) {
        state.work = 0;
        if (!state.waiting.empty()) renumber_tags(state);
    }
    review_terms(state);
    return steps;
}

}  // namespace

void open_turn(State& state, Events* events) {
    Dealer dealer(state, events);
    dealer.emit(TurnBegan{state.active, state.turn});
    carry_on(dealer);
}

void resume_turn(State& state, Events* events) {
    Dealer dealer(state, events);
    carry_on(dealer);
}

Verdict apply(State& state, const Move& move, Events* events) {
    if (const Verdict refusal = check(state, move)) return refusal;
    apply_legal(state, move, events);
    return std::nullopt;
}

int apply_legal(State& state, const Move& move, Events* events) {
    Dealer dealer(state, events);
    if (state.question >= Question::next_trigger) {
        take_answer(dealer, move);
    } else if (const Question asked = std::exchange(state.question, Question::action);
               asked == Question::copy_in_refill) {
        answer_refill(dealer, move);
    } else if (move.verb == Verb::use) {
        begin_use(dealer, move);
    } else if (move.verb == Verb::play) {
        begin_technique(dealer, move);
    } else {
        if (asked == Question::extra_build) {
            state.settle_build();
        } else {
            --state.actions;
        }
        if (move.verb == Verb::buy) buy(dealer, move);
        if (move.verb == Verb::build) build(dealer, move);
        if (move.verb == Verb::discard) take_inventory(dealer, move);
    }
    return carry_on(dealer);
}

}  // namespace gamenight::kilta
