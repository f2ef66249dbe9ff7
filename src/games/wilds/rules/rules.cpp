#include "games/wilds/rules/rules.hpp"

#include <algorithm>

#include "games/wilds/rules/check.hpp"
#include "games/wilds/rules/climber.hpp"
#include "games/wilds/rules/skills.hpp"
#include "games/wilds/rules/threats.hpp"

namespace gamenight::wilds {
namespace {

void begin_turn(Effects& effects) {
    const State& state = effects.state();
    const Seats climbers = state.survivors();
    if (!std::ranges::all_of(climbers, [&](Seat seat) { return state.climber(seat).at.has_value(); })) return;
    reveal_threat(effects);
    effects.drop_whoever_has_no_hold();
}

void refresh_abilities(State& state, Period passed) {
    for (const Seat seat : state.survivors()) {
        const auto& ability = state.ability(seat);
        if (ability && ability->once_a == passed) state.climber(seat).ability_used = false;
    }
}

void begin_round(Effects& effects) {
    State& state = effects.state();
    const int enraged = state.rules().rage_after(state.rage_step);
    state.rage_step = state.rules().rage_step_after(state.rage_step);
    deal_threats(state, enraged);
    refresh_abilities(state, Period::round);
    effects.emit(RoundBegan{++state.round, enraged});
}

void end_turn(Effects& effects) {
    State& state = effects.state();
    if (state.slot) state.climber(state.active).discard.push_back(*std::exchange(state.slot, std::nullopt));
    for (Climber& climber : state.climbers) climber.protection = {};
    refresh_abilities(state, Period::turn);
    // Still within this turn, so that a defeat here is followed by the usual last turns.
    if (state.threats.empty()) set_off(effects, Trigger::round_end, state.active);
    if (state.is_over()) return;

    if (state.final_turns) {
        if (std::exchange(state.final_turns->under_way, true)) state.final_turns->owed.remove(state.active);
        if (state.final_turns->owed.empty()) return effects.end_game(false);
    }
    if (state.threats.empty()) begin_round(effects);
    state.active = seat_after(state.active, 1, state.seat_count());
    state.active = state.survivors()[0];
    ++state.turn;
    begin_turn(effects);
}

void activate(Effects& effects, const Move& move) {
    State& state = effects.state();
    Climber& climber = state.climber(move.seat);
    if (!move.items.empty()) {
        state.slot = climber.hand.take(move.items[0]);
        climber.protection = climber.protection | state.content->skills[*state.slot].protects;
    }
    state.ap = ap_for(state, move.seat, state.slot);
    state.phase = Phase::acting;
    effects.emit(Activated{move.seat, state.slot, state.ap});
    set_off(effects, Trigger::activated, move.seat, climber.at);
}

void rest(Effects& effects, Seat seat) {
    Climber& climber = effects.state().climber(seat);
    effects.state().chance.deck(seat).shuffle(climber.discard);
    while (!climber.discard.empty()) climber.deck.push_front(climber.discard.pop_back());
    effects.emit(Rested{seat});
    set_off(effects, Trigger::rested, seat, climber.at);
}

void act(Effects& effects, const Move& move) {
    effects.state().ap -= cost_of(effects.state(), move);
    switch (action_of(move.verb)) {
        case Action::climb: return effects.travel(move.seat, *move.to, Travel::climb);
        case Action::jump: return effects.travel(move.seat, *move.to, Travel::jump);
        case Action::glide: return effects.travel(move.seat, *move.to, Travel::glide);
        case Action::strike: return effects.strike(move.seat, *effects.state().climber(move.seat).at, move.amount);
        case Action::rest: return rest(effects, move.seat);
        case Action::mend: return effects.perform({.effect = Effect::heal, .n = 1}, move.seat);
    }
}

void refill(Effects& effects, const Move& move) {
    State& state = effects.state();
    Climber& climber = state.climber(move.seat);
    const int drawn = cards_drawn(state, move);
    const Cards hand = std::exchange(climber.hand, {});
    for (const std::uint8_t at : move.items) climber.discard.push_back(hand[at]);
    for (std::size_t at = 0; at < hand.size(); ++at) {
        if (!move.items.contains(static_cast<std::uint8_t>(at))) climber.hand.push_back(hand[at]);
    }
    effects.draw(move.seat, drawn);
    state.phase = Phase::closing;
}

void pick_mushroom(Effects& effects, Seat seat) {
    State& state = effects.state();
    Climber& climber = state.climber(seat);
    climber.mushrooms.push_back(state.sites.take(*state.site_at(*climber.at)).mushroom);
    effects.emit(MushroomPicked{seat, climber.mushrooms.back()});
}

void throw_mushroom(Effects& effects, const Move& move) {
    const Seat to = std::get<Seat>(move.arguments[0]);
    const MushroomId mushroom = effects.state().climber(move.seat).mushrooms.take(move.items[0]);
    effects.state().climber(to).mushrooms.push_back(mushroom);
    effects.emit(MushroomThrown{move.seat, mushroom, to});
}

void perform(Effects& effects, const Move& move) {
    State& state = effects.state();
    switch (move.verb) {
        case Verb::start:
            state.climber(move.seat).at = move.to;
            effects.emit(Moved{move.seat, *move.to, Travel::start});
            return begin_turn(effects);
        case Verb::activate: return activate(effects, move);
        case Verb::end: return resolve_threat(effects);
        case Verb::refill:
        case Verb::refill_all: return refill(effects, move);
        case Verb::fall:
            return effects.fall_to(move.seat, move.to.value_or(next_ledge_below(state, *state.climber(move.seat).at)));
        case Verb::skill:
        case Verb::ability:
        case Verb::eat: return use_steps(effects, move);
        case Verb::let_go: return effects.begin_fall(move.seat, true);
        case Verb::pick: return pick_mushroom(effects, move.seat);
        case Verb::throw_mushroom: return throw_mushroom(effects, move);
        default: return act(effects, move);
    }
}

}  // namespace

void carry_on(Effects& effects) {
    const State& state = effects.state();
    while (!state.is_over() && state.phase != Phase::placing && !is_anyone_falling(state)) {
        if (state.phase != Phase::closing && !state.climber(state.active).defeated) return;
        if (state.threat_is_revealed()) {
            resolve_threat(effects);
        } else {
            end_turn(effects);
        }
    }
}

void open_turn(State& state, Events* events) {
    Effects effects(state, events);
    begin_turn(effects);
    carry_on(effects);
}

Verdict apply(State& state, const Move& move, Events* events) {
    if (const Verdict refusal = check(state, move)) return refusal;
    apply_legal(state, move, events);
    return std::nullopt;
}

void apply_legal(State& state, const Move& move, Events* events) {
    Effects effects(state, events);
    perform(effects, move);
    carry_on(effects);
}

}  // namespace gamenight::wilds
