#include "games/kilta/bots/roles.hpp"

namespace gamenight::kilta::ai {
namespace {

Role role_of(const Step& step) {
    const bool from_market = step.from == Pile::market_deck;
    switch (step.effect) {
        case Effect::draw: return from_market ? Role::draws_from_market : Role::draws;
        case Effect::keep_one: return from_market ? Role::picks_from_market : Role::picks;
        case Effect::take_top: return step.from == Pile::opponent_discard ? Role::takes_discard : Role::takes_back;
        case Effect::redraw_hand: return Role::redraws;
        case Effect::throw_from_hand: return Role::thins_hand;
        case Effect::throw_from_discard: return Role::thins_discard;
        case Effect::raise_values: return Role::raises;
        case Effect::swap_piles: return Role::swaps_piles;
        case Effect::renew_market: return Role::renews_market;
        case Effect::take_from_market: return Role::takes_from_market;
        case Effect::swap_with_market: return Role::swaps_with_market;
        case Effect::swap_with_stall: return Role::swaps_with_stall;
        case Effect::build_or_throw: return Role::builds_by_luck;
        case Effect::force_discard: return Role::forces_discard;
        case Effect::plant_card: return Role::plants;
        case Effect::trade_card: return Role::trades;
        case Effect::raid_deck: return Role::raids;
        case Effect::mix_hands: return Role::mixes_hands;
        case Effect::exchange_by_die: return Role::exchanges;
        case Effect::guess_value: break;
    }
    return Role::wagers;
}

Role role_of(CopySource source) {
    switch (source) {
        case CopySource::newest_stack: return Role::copies_stack;
        case CopySource::opponent_discards: return Role::copies_discard;
        case CopySource::bin: return Role::copies_bin;
        case CopySource::market: return Role::copies_market;
        case CopySource::hand: break;
    }
    return Role::copies_hand;
}

}  // namespace

Roles roles_of(const Content& content, CardId id) {
    if (id == content.junk) return {Role::junk};
    const CardDefinition& card = content.cards[id];
    const auto above_one = static_cast<std::size_t>(card.value - 1);
    Roles roles{std::min(id_at<Role>(index(Role::worth_1) + above_one), Role::worth_5)};
    const auto add_if = [&](bool has_it, Role role) {
        if (has_it && !roles.full()) roles.push_back(role);
    };
    for (const Step& step : card.steps) add_if(true, role_of(step));
    const Traits& traits = card.traits;
    add_if(traits.hand_size > 0, Role::widens_hand);
    add_if(traits.recalls > 0, Role::recalls);
    add_if(traits.stretch > 0, Role::stretches);
    add_if(traits.rolls_die, Role::rolls);
    add_if(traits.buys_from_bin, Role::buys_from_bin);
    add_if(traits.overpays_freely, Role::overpays);
    add_if(traits.admits_junk, Role::admits_junk);
    add_if(traits.mixes_sets, Role::mixes_sets);
    add_if(traits.builds_again, Role::builds_again);
    if (traits.copies) add_if(true, role_of(*traits.copies));
    return roles;
}

}  // namespace gamenight::kilta::ai
