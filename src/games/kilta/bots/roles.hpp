// What a card is good for, as hard's network sees it. A pack's card is known by the roles that it shares with others.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/fixed_vector.hpp"
#include "games/kilta/rules/content.hpp"

namespace gamenight::kilta::ai {

enum class Role : std::uint8_t {
    junk,
    // Animals by their value, the last for 5 and more.
    worth_1,
    worth_2,
    worth_3,
    worth_4,
    worth_5,
    // Steps.
    draws,
    draws_from_market,
    picks,
    picks_from_market,
    takes_back,
    takes_discard,
    redraws,
    thins_hand,
    thins_discard,
    raises,
    swaps_piles,
    renews_market,
    takes_from_market,
    swaps_with_market,
    swaps_with_stall,
    builds_by_luck,
    forces_discard,
    plants,
    trades,
    raids,
    mixes_hands,
    exchanges,
    wagers,
    gains_money,
    waits,
    reserves,
    cheapens,
    taxes,
    eases_stack,
    acts_again,
    // Abilities.
    widens_hand,
    recalls,
    stretches,
    rolls,
    buys_from_bin,
    overpays,
    admits_junk,
    mixes_sets,
    builds_again,
    copies_stack,
    copies_discard,
    copies_bin,
    copies_market,
    copies_hand,
    works_when_spent,
    works_from_stall,
    count,
};

/// A card with more roles than fit is known by its first ones.
using Roles = FixedVector<Role, 7>;

Roles roles_of(const Content& content, CardId id);

/// One thing that some steps do for their owner.
struct Gain {
    Role role;
    float amount = 1;  // how much of it, less what is left to chance or comes late
};

/// From the `first` step on.
std::vector<Gain> gains_of(const Content& content, std::span<const Step> steps);
std::optional<Gain> gain_of(const kilta::Change& change);

}  // namespace gamenight::kilta::ai
