#include "games/kilta/rules/study.hpp"

#include <algorithm>

namespace gamenight::kilta {
namespace {

using Opponent = Wants::Opponent;
using Cards = Wants::Cards;

/// The card or the order that the first step asks for, if the player can give it before anything happens.
Wants cards_wanted_by(const Step& step) {
    const bool takes_cards = step.block == Block::move || step.block == Block::swap || step.block == Block::guess;
    if (!takes_cards || step.guard || step.each) return {};
    const bool swaps_itself = step.with && step.cards->pile.is_this();
    const Selection& cards = swaps_itself ? *step.with : *step.cards;
    if ((step.with && !swaps_itself) || cards.pile.kind != Pile::Kind::zone || cards.by.kind != Who::Kind::you ||
        cards.depth > 0 || !cards.only.is_fixed())
        return {};

    const Zone zone = cards.pile.zone;
    const bool is_one = cards.is_chosen() && cards.n.is_fixed() && cards.n.least.n == 1 && !cards.is_ordered;
    Wants wants{.zone = zone, .only = cards.only.fixed, .is_used = cards.is_used && zone == Zone::hand};
    if (zone == Zone::stall && cards.pile.of.kind == Who::Kind::opponent && is_one && cards.only.is_open())
        wants.cards = Cards::stall_card;
    if (has_owner(zone) && cards.pile.of.kind != Who::Kind::you) return wants;
    if (is_one && zone == Zone::market) wants.cards = Cards::slot;
    if (is_one && (zone == Zone::hand || zone == Zone::discard || zone == Zone::bin)) wants.cards = Cards::card;
    if (cards.n.is_all && cards.is_ordered && (zone == Zone::hand || zone == Zone::market)) wants.cards = Cards::order;
    return wants;
}

/// Where a card can act it must, so an opponent with nothing to take is no target.
Opponent opponent_wanted_by(const Step& aimed, bool names_hand_card) {
    if (aimed.aim->kind == Who::Kind::opponents) return Opponent::several;
    if (aimed.aim->kind == Who::Kind::anyone) return Opponent::or_self;
    const Step& step = aimed.block == Block::steps ? first_step(aimed.branches[0]) : aimed;
    if (names_hand_card && step.aim) return Opponent::with_hand_card;
    if (step.block != Block::move && step.block != Block::swap) return Opponent::any;
    const Pile& pile = step.with && step.cards->pile.is_this() ? step.with->pile : step.cards->pile;
    if (pile.of.kind != Who::Kind::opponent) return Opponent::any;
    if (pile.is(Zone::discard)) return Opponent::with_discards;
    return pile.is(Zone::stall) || pile.kind == Pile::Kind::newest_stack ? Opponent::with_stack : Opponent::any;
}

Wants wants_of(const Steps& steps) {
    if (steps.empty()) return {};
    Wants wants = steps[0].guard ? Wants{} : cards_wanted_by(first_step(steps));
    const auto aimed = std::ranges::find_if(steps, [](const Step& step) { return step.aim.has_value(); });
    if (aimed == steps.end()) return wants;
    wants.opponent =
        opponent_wanted_by(*aimed, aimed == steps.begin() && wants.cards == Cards::card && wants.zone == Zone::hand);
    if (wants.opponent == Opponent::several) wants.most_opponents = aimed->most_targets;
    if (wants.cards == Cards::stall_card && wants.opponent != Opponent::with_stack) wants.cards = Cards::none;
    return wants;
}

/// Whether the ability comes to the same whenever its card is used, so that a number can stand for it.
bool is_trait(const Ability& ability) {
    const Change& change = ability.change;
    if (ability.kind != Ability::Kind::change || is_ban(change.quantity) || ability.guard ||
        !change.amount.is_fixed() || change.amount.least.n < 0)
        return false;
    if (change.quantity == Quantity::throw_junk) return ability.post == Post::market && change.only.is_this();
    if (ability.post != Post::hand) return false;
    if (change.quantity == Quantity::hand_size) return change.operation == Operation::add;
    const bool stretches = change.operation == Operation::stretch && change.when == Purpose::building;
    return change.only.is_this() && (change.operation == Operation::allow || stretches);
}

bool is_plain_gain(const Step& step) {
    return step.block == Block::count && step.change.operation == Operation::add && !step.is_backwards && !step.guard &&
           step.change.amount.is_fixed() && step.change.amount.least.n > 0;
}

bool needs_watching(const Step& step) {
    const auto is_reserve = [](const std::optional<Destination>& to) {
        return to && (to->pile.is(Zone::reserve) || to->pile.kind == Pile::Kind::rolled);
    };
    return step.block == Block::wait || step.block == Block::perform ||
           (step.block == Block::name && step.naming != Naming::number) || step.die != usual_die ||
           is_reserve(step.to) || is_reserve(step.rest);
}

void note_steps(Rules& rules, const Steps& steps) {
    for_each_step(steps, [&](const Step& step) { rules.is_lively = rules.is_lively || needs_watching(step); });
}

}  // namespace

const Step& first_step(const Steps& steps) {
    const Step& step = steps.front();
    return step.block == Block::steps && !step.guard ? first_step(step.branches[0]) : step;
}

bool only_draws(const Step& step) {
    if (step.guard || step.as != no_name) return false;
    const auto is_own = [](const Pile& pile, Zone zone) { return pile.is(zone) && pile.of.kind == Who::Kind::you; };
    return step.block == Block::act_again ||
           (step.block == Block::move && is_own(step.cards->pile, Zone::deck) && is_own(step.to->pile, Zone::hand) &&
            step.cards->pick == Picking::top && step.cards->n.is_fixed() && step.cards->only.is_open() && !step.rest);
}

void study(Rules& set) {
    set.is_lively = set.is_lively || !set.counters.empty();
    for (Ability& ability : set.abilities) {
        note_steps(set, ability.steps);
        ability.is_plain_gain = std::ranges::all_of(ability.steps, is_plain_gain);
        if (ability.is_trait || (ability.kind == Ability::Kind::use && ability.post == Post::hand)) continue;
        set.is_lively = true;
        set.posts |= 1U << index(ability.post);
    }
}

void study(CardDefinition& card) {
    card.wants = wants_of(card.steps);
    note_steps(card, card.steps);
    for (Ability& ability : card.abilities) {
        ability.is_trait = is_trait(ability);
        if (ability.is_trait) card.traits.grant(ability.change.quantity, ability.change.amount.least.n);
        if (ability.kind != Ability::Kind::use || ability.post != Post::hand) continue;
        card.traits.has_free_use = true;
        for_each_step(ability.steps, [&](const Step& step) {
            if (step.block == Block::change && step.cards && step.cards->pile.is_this())
                card.traits.alters_itself = true;
        });
    }
    study(static_cast<Rules&>(card));
}

}  // namespace gamenight::kilta
