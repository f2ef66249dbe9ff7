// What a card is good for, as hard's network sees it. A pack's card is known by the roles that it shares with others.
#pragma once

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
    // Traits.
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
    count,
};

/// A card with more roles than fit is known by its first ones.
using Roles = FixedVector<Role, 7>;

Roles roles_of(const Content& content, CardId id);

}  // namespace gamenight::kilta::ai
