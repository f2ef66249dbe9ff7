#include "wilds/skills.hpp"

namespace gamenight::wilds {
namespace {

/// Takes a move through its steps, handing each the arguments that it asks for.
class Performance {
public:
    Performance(Effects& effects, const Move& move)
        : effects_(effects), state_(effects.state()), move_(move), chosen_(move.seat) {}

    Rehearsal run(const Steps& steps) {
        for (std::size_t at = 0; at < steps.size(); ++at) {
            // What is left of the arguments cannot be judged, and is not needed.
            if (state_.is_over() || state_.climber(move_.seat).defeated) return {};
            if (const Verdict refusal = perform(with_focus(steps[at], at, move_.focus))) {
                return {refusal, std::move(candidates_)};
            }
        }
        return {refuse_if(next_ < move_.arguments.size(), "wilds.refused.extra-argument"), {}};
    }

private:
    Verdict perform(const Step& step) {
        if (step.who == Who::all) {
            for (const Seat seat : state_.survivors()) effects_.perform(step, seat);
            return std::nullopt;
        }
        if (step.asks_for_climber()) {
            if (const Verdict refusal = choose_climber(step)) return refusal;
        }
        const Seat seat = step.who == Who::self ? move_.seat : step.who == Who::active ? state_.active : chosen_;
        const Climber& climber = state_.climber(seat);
        if (climber.defeated) return refuse("wilds.refused.target-defeated");
        if (step.asks_for_space()) return leap(step, seat);
        if (step.effect == Effect::strike && !state_.crystal_at(*climber.at)) return refuse("wilds.refused.no-crystal");
        if (step.effect == Effect::gain_ap && (seat != state_.active || state_.phase != Phase::acting)) {
            return refuse("wilds.refused.not-acting");
        }
        effects_.perform(step, seat);
        return std::nullopt;
    }

    Verdict check_climber(const Step& step, Seat seat) const {
        if (index(seat) >= state_.seat_count() || state_.climber(seat).defeated)
            return refuse("wilds.refused.target-defeated");
        const bool is_alone = state_.seat_count() == 1;
        if (step.who == Who::ally && seat == move_.seat && !is_alone) return refuse("wilds.refused.not-yourself");
        const int steps = distance(*state_.climber(move_.seat).at, *state_.climber(seat).at);
        return refuse_if(steps > step.range, "wilds.refused.out-of-range", step.range, steps);
    }

    Verdict choose_climber(const Step& step) {
        if (const Seat* seat = next_argument<Seat>()) {
            chosen_ = *seat;
            return check_climber(step, *seat);
        }
        for (const Seat seat : state_.survivors()) {
            if (!check_climber(step, seat)) candidates_.emplace_back(seat);
        }
        return candidates_.empty() ? refuse("wilds.refused.nobody-in-range", step.range)
                                   : refuse("wilds.refused.climber-unsaid");
    }

    Verdict leap(const Step& step, Seat seat) {
        const Space from = *state_.climber(seat).at;
        const auto in_reach = [&](Space to) {
            return state_.giant().contains(to) && to != from && distance(from, to) <= step.n;
        };
        if (const Space* to = next_argument<Space>()) {
            if (!in_reach(*to)) return refuse("wilds.refused.leap-reach", step.n);
            effects_.travel(seat, *to, Travel::leap);
            return std::nullopt;
        }
        for (int up = -step.n; up <= step.n; ++up) {
            for (int right = -step.n; right <= step.n; ++right) {
                if (in_reach(from.shifted(right, up))) candidates_.emplace_back(from.shifted(right, up));
            }
        }
        return refuse("wilds.refused.space-unsaid");
    }

    template <class Kind>
    const Kind* next_argument() {
        return next_ < move_.arguments.size() ? std::get_if<Kind>(&move_.arguments[next_++]) : nullptr;
    }

    Effects& effects_;
    State& state_;
    const Move& move_;
    Seat chosen_;
    std::size_t next_ = 0;
    std::vector<Argument> candidates_;
};

Rehearsal spend_and_perform(Effects& effects, const Move& move) {
    const Steps& steps = steps_of(effects.state(), move);
    Climber& climber = effects.state().climber(move.seat);
    std::optional<SkillId> card;
    if (move.verb == Verb::skill) {
        card = climber.hand.take(move.items[0]);
        climber.focused = climber.focused && !move.focus;
        effects.emit(SkillPlayed{move.seat, *card});
    } else if (move.verb == Verb::eat) {
        effects.emit(MushroomEaten{move.seat, climber.mushrooms.take(move.items[0])});
    } else {
        climber.ability_used = true;
        effects.emit(AbilityUsed{move.seat});
    }
    Rehearsal outcome = Performance(effects, move).run(steps);
    if (card) climber.discard.push_back(*card);
    return outcome;
}

}  // namespace

const Steps& steps_of(const Table& table, const Move& move) {
    const Climber& climber = table.climber(move.seat);
    if (move.verb == Verb::skill) return table.content->skills[climber.hand[move.items[0]]].steps;
    if (move.verb == Verb::eat) return table.content->mushrooms[climber.mushrooms[move.items[0]]].steps;
    return table.ability(move.seat)->steps;
}

Step with_focus(Step step, std::size_t at, const std::optional<Focus>& focus) {
    if (focus && focus->step == at) ++(focus->field == Focus::Field::range ? step.range : step.n);
    return step;
}

std::vector<Focus> numbers_in(const Steps& steps) {
    std::vector<Focus> numbers;
    for (std::size_t at = 0; at < steps.size(); ++at) {
        const auto step = static_cast<std::uint8_t>(at);
        if (has_amount(steps[at].effect)) numbers.push_back({step, Focus::Field::amount});
        if (steps[at].asks_for_climber()) numbers.push_back({step, Focus::Field::range});
    }
    return numbers;
}

Rehearsal rehearse(const Table& table, const Move& move) {
    State copy{table, {}};
    Effects effects(copy, nullptr);
    return spend_and_perform(effects, move);
}

void use_steps(Effects& effects, const Move& move) {
    spend_and_perform(effects, move);
}

}  // namespace gamenight::wilds
