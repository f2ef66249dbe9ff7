#include "games/kilta/bots/lookahead.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "games/kilta/rules/abilities.hpp"
#include "games/kilta/rules/rules.hpp"

namespace gamenight::kilta::ai {
namespace {

/// Plays plain actions until the turn passes or the game ends.
void finish_turn(State& state, Seat seat, const Judge& judge) {
    for (const int turn = state.turn;
         state.active == seat && state.turn == turn && state.question != Question::game_over;) {
        judge.play(state, judge.best_action(state).move);
        judge.answer_questions(state, seat);
    }
}

/// The turns that the active player needs after this one.
float turns_after_acting(const Plan& action, const State& state, const Judge& judge) {
    return action.wins() ? 0 : std::max(action.turns - judge.saving(state), action.turns / 4);
}

/// Gives each opponent one action, and returns the fewest turns that one of them then needs.
float let_opponents_reply(State& state, Seat seat, const Judge& judge) {
    float fewest = std::numeric_limits<float>::max();
    for (std::size_t steps = 1; steps < state.seat_count(); ++steps) {
        skip_to_turn_of(state, seat_after(seat, steps, state.seat_count()));
        const Plan reply = judge.best_action(state);
        fewest = std::min(fewest, turns_after_acting(reply, state, judge));
        // Only a purchase changes anything for the others.
        if (reply.move.verb == Verb::buy) judge.play(state, reply.move);
        judge.answer_questions(state, seat);
        if (state.question == Question::game_over) return state.active == seat ? fewest : 0;
    }
    return fewest;
}

}  // namespace

float chance_per_turn(float turns_left) {
    return 0.45F / std::sqrt(std::max(turns_left, 0.0F) + 0.2F);
}

float chance_after(const State& start, const Move& move, const Judge& judge) {
    State state = copy_of(start);

    const Seat seat = move.seat;
    judge.play(state, move);
    judge.answer_questions(state, seat);
    const float saved = state.active == seat ? judge.saving(state) : 0;
    finish_turn(state, seat, judge);
    if (state.question == Question::game_over) return state.active == seat ? 1 : 0;

    const float theirs = let_opponents_reply(state, seat, judge);
    if (theirs == 0) return 0;
    skip_to_turn_of(state, seat);
    const float own = turns_after_acting(judge.best_action(state), state, judge);
    // They move first, so a tie is theirs. Unlike std::exp, a square root is the same on every machine.
    const float lead = 2 * (theirs - own + saved - 0.5F) * chance_per_turn((own + theirs) / 2);
    return (1 + lead / std::sqrt(1 + lead * lead)) / 2;
}

}  // namespace gamenight::kilta::ai
