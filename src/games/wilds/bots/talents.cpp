#include "games/wilds/bots/talents.hpp"

#include "games/wilds/bots/weights.hpp"

namespace gamenight::wilds::ai {

std::vector<SkillId> all_cards_of(const Table& table, Seat seat) {
    const Climber& climber = table.climber(seat);
    std::vector<SkillId> cards;
    for (const Cards& pile : {climber.hand, climber.deck, climber.discard})
        cards.insert(cards.end(), pile.begin(), pile.end());
    if (seat == table.active && table.slot) cards.push_back(*table.slot);
    return cards;
}

Talents talents_of(const Table& table, Seat seat) {
    Talents sum;
    const auto add = [&](const Steps& steps) {
        for (const Step& step : steps) {
            const Purpose purpose = facts_of(step.effect).purpose;
            if (purpose == Purpose::move) sum.travel += step.n;
            if (purpose == Purpose::strike) sum.strike += step.n;
            if (purpose == Purpose::grip) sum.grip += step.n;
            if (step.effect == Effect::heal) sum.heal += step.n;
            if (step.effect == Effect::cleanse) sum.cleanse += step.n;
            if (step.condition == Condition::focused) ++sum.needs_focus;
        }
    };
    const std::vector<SkillId> cards = all_cards_of(table, seat);
    for (const SkillId card : cards) add(table.content->skills[card].steps);
    if (const auto& ability = table.ability(seat)) add(ability->steps);
    for (int* amount : {&sum.travel, &sum.strike, &sum.heal, &sum.cleanse, &sum.grip, &sum.needs_focus}) {
        *amount = *amount * 10 / std::max(1, static_cast<int>(cards.size()));
    }
    return sum;
}

Points worth_of_steps(const Steps& steps) {
    Points worth = 0;
    for (const Step& step : steps) {
        const EffectFacts& facts = facts_of(step.effect);
        Points each = 0;
        switch (facts.purpose) {
            case Purpose::lasting_harm:
            case Purpose::harm: each = -facts.dread * weights::harm_step; break;
            case Purpose::heal: each = step.effect == Effect::heal ? weights::heal_step : weights::cleanse_step; break;
            case Purpose::grip: each = weights::grip_step; break;
            case Purpose::points: each = weights::points_step; break;
            case Purpose::move: each = weights::move_step; break;
            case Purpose::strike: each = weights::strike_step; break;
            case Purpose::protect:
            case Purpose::prepare: each = weights::prepare_step; break;
            case Purpose::cover:
            case Purpose::board:
            case Purpose::other: break;
        }
        worth += percent_of(step.condition == Condition::always ? 100 : weights::condition_percent,
                            each * std::max(1, step.n));
    }
    return std::max(0, worth);
}

}  // namespace gamenight::wilds::ai
