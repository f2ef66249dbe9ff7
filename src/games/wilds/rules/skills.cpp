#include "games/wilds/rules/skills.hpp"

#include <algorithm>

#include "games/wilds/rules/check.hpp"
#include "games/wilds/rules/climber.hpp"
#include "games/wilds/rules/threats.hpp"

namespace gamenight::wilds {
namespace {

/// A step that asks for nothing and needs nothing is legal whatever came before it.
bool can_be_refused(const Step& step) {
    if (step.who == Who::all) return false;
    return step.who != Who::self || facts_of(step.effect).owners == Owners::climber ||
           facts_of(step.effect).owners == Owners::activation;
}

/// Takes a move through its steps, handing each the arguments that it asks for.
class Performance {
public:
    explicit Performance(const Move& move) : move_(move), chosen_(move.seat) {}

    /// Finds whom and where the step is for, or why it cannot be carried out.
    Verdict prepare(const Table& table, const Step& step) {
        is_skipped_ = false;
        if (step.who == Who::all) return std::nullopt;
        if (step.asks_for_climber()) {
            if (const Verdict refusal = choose_climber(table, step)) return refusal;
        }
        target_ = step.who == Who::self ? move_.seat : step.who == Who::active ? table.active : chosen_;
        const Climber& climber = table.climber(target_);
        if (climber.defeated) return refuse("wilds.refused.target-defeated");
        is_skipped_ = !meets(table, target_, step.condition);
        if (is_skipped_) return std::nullopt;
        if (step.effect == Effect::leap) return choose_landing(table, step);
        if (step.effect == Effect::shoot) return choose_crystal(table, step);
        if (step.effect == Effect::place) return choose_spot(table, step);
        if (step.effect == Effect::strike) return check_crystal(table, *climber.at);
        return refuse_if(step.effect == Effect::gain_ap && (target_ != table.active || table.phase != Phase::acting),
                         "wilds.refused.not-acting");
    }

    /// The step that was prepared last.
    void carry_out(Effects& effects, const Step& step) const {
        if (is_skipped_) return;
        const State& state = effects.state();
        if (step.who == Who::all) {
            for (const Seat seat : state.survivors()) {
                if (meets(state, seat, step.condition)) effects.perform(step, seat);
            }
            return;
        }
        const auto bring = [&](Seat who, Seat to) {
            if (state.climber(who).at != state.climber(to).at) effects.travel(who, *state.climber(to).at, Travel::leap);
        };
        if (step.effect == Effect::leap) return effects.travel(target_, space_, Travel::leap);
        if (step.effect == Effect::shoot) return effects.strike(target_, space_, step.n);
        if (step.effect == Effect::place) return effects.place_token(target_, space_);
        if (step.effect == Effect::pull) return bring(target_, move_.seat);
        if (step.effect == Effect::join) return bring(move_.seat, target_);
        effects.perform(step, target_);
    }

    /// Whether the condition of the step that was prepared last is unmet.
    bool is_skipped() const { return is_skipped_; }

    bool is_cut_short(const Table& table) const { return table.is_over() || table.climber(move_.seat).defeated; }
    bool has_arguments_left() const { return next_ < move_.arguments.size(); }
    std::vector<Argument> take_candidates() { return std::move(candidates_); }

private:
    Verdict check_climber(const Table& table, const Step& step, Seat seat) const {
        if (index(seat) >= table.seat_count() || table.climber(seat).defeated)
            return refuse("wilds.refused.target-defeated");
        const bool is_alone = table.seat_count() == 1;
        if (step.who == Who::ally && seat == move_.seat && !is_alone) return refuse("wilds.refused.not-yourself");
        const int steps = distance(*table.climber(move_.seat).at, *table.climber(seat).at);
        return refuse_if(steps > step.range, "wilds.refused.out-of-range", step.range, steps);
    }

    Verdict choose_climber(const Table& table, const Step& step) {
        if (const Seat* seat = next_argument<Seat>()) {
            chosen_ = *seat;
            return check_climber(table, step, *seat);
        }
        candidates_.reserve(max_seats);
        for (const Seat seat : table.survivors()) {
            if (!check_climber(table, step, seat)) candidates_.emplace_back(seat);
        }
        return candidates_.empty() ? refuse("wilds.refused.nobody-in-range", step.range)
                                   : refuse("wilds.refused.climber-unsaid");
    }

    Verdict choose_landing(const Table& table, const Step& step) {
        const Giant& giant = table.giant();
        const Space from = *table.climber(target_).at;
        const auto in_reach = [&](Space to) {
            return giant.contains(to) && to != from && distance(from, to) <= step.n;
        };
        if (const Space* to = next_argument<Space>()) {
            space_ = *to;
            return refuse_if(!in_reach(*to), "wilds.refused.leap-reach", step.n);
        }
        const int most_in_reach = 2 * step.n * (step.n + 1);
        candidates_.reserve(static_cast<std::size_t>(most_in_reach));
        for (int up = -step.n; up <= step.n; ++up) {
            const int sideways = step.n - std::abs(up);
            for (int right = -sideways; right <= sideways; ++right) {
                if (in_reach(from.shifted(right, up))) candidates_.emplace_back(from.shifted(right, up));
            }
        }
        return refuse("wilds.refused.space-unsaid");
    }

    Verdict choose_crystal(const Table& table, const Step& step) {
        const Space from = *table.climber(target_).at;
        const Refusal none_in_range = refuse("wilds.refused.no-crystal-in-range", step.range);
        if (const Space* at = next_argument<Space>()) {
            space_ = *at;
            return table.crystal_at(*at) && distance(from, *at) <= step.range ? check_crystal(table, *at)
                                                                              : none_in_range;
        }
        for (const Crystal& crystal : table.crystals) {
            if (distance(from, crystal.at) <= step.range && !table.is_sealed(crystal))
                candidates_.emplace_back(crystal.at);
        }
        return candidates_.empty() ? none_in_range : refuse("wilds.refused.space-unsaid");
    }

    Verdict choose_spot(const Table& table, const Step& step) {
        const Climber& climber = table.climber(target_);
        const std::optional<TerrainId> token = table.content->classes[climber.climber_class].token;
        if (!token) return refuse("wilds.refused.no-token");
        const auto suits = [&](Space space) {
            if (!table.giant().contains(space) || distance(*climber.at, space) > step.range || table.token_at(space))
                return false;
            return table.content->terrain[*token].ledge ? !table.terrain(space).ledge : !table.terrain(space).air;
        };
        const Refusal no_spot =
            refuse(table.content->terrain[*token].ledge ? "wilds.refused.no-spot-for-ledge" : "wilds.refused.no-spot",
                   step.range);
        if (const Space* at = next_argument<Space>()) {
            space_ = *at;
            return suits(*at) ? Verdict() : no_spot;
        }
        for (const Space space : table.giant().spaces()) {
            if (suits(space)) candidates_.emplace_back(space);
        }
        return candidates_.empty() ? no_spot : refuse("wilds.refused.space-unsaid");
    }

    template <class Kind>
    const Kind* next_argument() {
        return has_arguments_left() ? std::get_if<Kind>(&move_.arguments[next_++]) : nullptr;
    }

    const Move& move_;
    Seat chosen_;
    Seat target_{};
    Space space_{};
    bool is_skipped_ = false;
    std::size_t next_ = 0;
    std::vector<Argument> candidates_;
};

/// Uses up the card, the mushroom or the ability. A card is returned, to be discarded after its steps.
std::optional<SkillId> spend(Effects& effects, const Move& move) {
    Climber& climber = effects.state().climber(move.seat);
    if (move.verb == Verb::skill) {
        const SkillId card = climber.hand.take(move.items[0]);
        climber.focused = climber.focused && !move.focus;
        effects.emit(SkillPlayed{move.seat, card});
        return card;
    }
    if (move.verb == Verb::eat) {
        effects.emit(MushroomEaten{move.seat, climber.mushrooms.take(move.items[0])});
    } else {
        climber.ability_used = true;
        effects.emit(AbilityUsed{move.seat});
    }
    return std::nullopt;
}

/// Each step starts where the one before left off, so this plays them on a copy.
Rehearsal rehearse_in_full(const Table& table, const Move& move, const Steps& steps) {
    State copy{table, {}};
    Effects effects(copy, nullptr);
    spend(effects, move);
    Performance performance(move);
    bool does_anything = steps.empty();
    for (std::size_t at = 0; at < steps.size(); ++at) {
        // What is left of the arguments cannot be judged, and is not needed.
        if (performance.is_cut_short(copy)) return {};
        const Step step = with_focus(steps[at], at, move.focus);
        if (const Verdict refusal = performance.prepare(copy, step)) return {refusal, performance.take_candidates()};
        does_anything = does_anything || !performance.is_skipped();
        performance.carry_out(effects, step);
    }
    if (!does_anything && move.focus && std::ranges::count(steps, Condition::focused, &Step::condition) > 0)
        return {refuse("wilds.refused.focus-spent"), {}};
    if (!does_anything) return {refuse("wilds.refused.condition-unmet"), {}};
    return {refuse_if(performance.has_arguments_left(), "wilds.refused.extra-argument"), {}};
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
        if (steps[at].has_range()) numbers.push_back({step, Focus::Field::range});
    }
    return numbers;
}

Rehearsal rehearse(const Table& table, const Move& move) {
    const Steps& steps = steps_of(table, move);
    // Most moves stand or fall by their first step, which can be judged without a copy of the table.
    // A condition cannot, since spending the focus may change it.
    if (Performance performance(move);
        !steps.empty() && steps[0].condition == Condition::always && !performance.is_cut_short(table)) {
        if (const Verdict refusal = performance.prepare(table, with_focus(steps[0], 0, move.focus))) {
            return {refusal, performance.take_candidates()};
        }
        if (!performance.has_arguments_left() && std::none_of(steps.begin() + 1, steps.end(), can_be_refused))
            return {};
    }
    return rehearse_in_full(table, move, steps);
}

void use_steps(Effects& effects, const Move& move) {
    State& state = effects.state();
    const Steps& steps = steps_of(state, move);
    const std::optional<SkillId> card = spend(effects, move);
    Performance performance(move);
    for (std::size_t at = 0; at < steps.size() && !performance.is_cut_short(state); ++at) {
        const Step step = with_focus(steps[at], at, move.focus);
        if (performance.prepare(state, step)) break;
        performance.carry_out(effects, step);
    }
    if (!card) return;
    state.climber(move.seat).discard.push_back(*card);
    if (const std::optional<Space> at = state.climber(move.seat).at)
        set_off(effects, Trigger::skill_played, move.seat, at);
}

}  // namespace gamenight::wilds
