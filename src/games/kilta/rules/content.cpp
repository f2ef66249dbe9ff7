#include "games/kilta/rules/content.hpp"

namespace gamenight::kilta {

Wants wants_of(const Step& step) {
    using Opponent = Wants::Opponent;
    using Cards = Wants::Cards;
    switch (step.effect) {
        case Effect::draw:
        case Effect::keep_one:
        case Effect::raise_values:
        case Effect::swap_piles:
        case Effect::build_or_throw: return {};
        case Effect::take_top:
            return {.opponent = step.from == Pile::opponent_discard ? Opponent::with_discards : Opponent::none};
        case Effect::redraw_hand: return {.cards = Cards::hand_order};
        case Effect::throw_from_hand: return {.cards = Cards::hand_card};
        case Effect::throw_from_discard: return {.cards = Cards::discarded_animal};
        case Effect::renew_market: return {.cards = Cards::market_order};
        case Effect::take_from_market:
        case Effect::swap_with_market: return {.slot = true};
        case Effect::swap_with_stall: return {.opponent = Opponent::with_stack};
        case Effect::force_discard: return {.opponent = Opponent::several, .most_opponents = step.n};
        case Effect::plant_card: return {.opponent = Opponent::with_hand_card, .cards = Cards::hand_card};
        case Effect::guess_value: return {.opponent = Opponent::with_hand_card, .cards = Cards::used_hand_card};
        case Effect::trade_card:
        case Effect::raid_deck:
        case Effect::mix_hands:
        case Effect::exchange_by_die: return {.opponent = Opponent::any};
    }
    return {};
}

Wants wants_of(const std::vector<Step>& steps) {
    if (steps.empty()) return {};
    // Only the first step may name a card: a later one could find it gone.
    Wants wants = wants_of(steps.front());
    for (const Step& step : steps) {
        if (wants.opponent != Wants::Opponent::none) break;
        wants.opponent = wants_of(step).opponent;
        wants.most_opponents = wants_of(step).most_opponents;
    }
    return wants;
}

std::vector<SetId> Content::animal_sets() const {
    std::vector<SetId> found = sets.ids();
    std::erase_if(found, [&](SetId set) { return sets[set].junk; });
    return found;
}

std::vector<CardId> Content::cards_of(SetId set) const {
    std::vector<CardId> found = cards.ids();
    std::erase_if(found, [&](CardId card) { return cards[card].set != set; });
    return found;
}

}  // namespace gamenight::kilta
