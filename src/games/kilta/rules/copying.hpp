// What a card counts as when it is used. A chameleon copies on use and keeps the copy while it stays in the hand; it
// is its printed self only if every chain of copies loops. The rulebook is looser on all three counts.
#pragma once

#include <tl/expected.hpp>

#include "games/kilta/rules/move.hpp"
#include "games/kilta/rules/refusal.hpp"
#include "games/kilta/rules/state.hpp"

namespace gamenight::kilta {

/// A card about to be used by the active player, and the circumstances that decide what it can copy.
struct Use {
    CardId card = no_card;
    Guise guise{};
    std::uint32_t not_targets = 0;  // a bit for each hand card that it cannot copy: itself, and a technique in play
    bool free = false;              // for a free passive, which may stop at a chameleon that has one
};

/// The use that `move` makes of its `nth` card, which is in the hand or the discard pile.
Use use_in(const Table& table, const Move& move, std::size_t nth);

inline Use use_of_hand_card(const Table& table, std::size_t at) {
    const HandCard& card = table.mover().hand[at];
    return {.card = card.id, .guise = card.guise, .not_targets = 1U << at};
}

struct Copy {
    Target target;
    Guise guise;
    CardId by_way_of = no_card;  // the first chameleon in a chain, if that lies open
};

using Copies = FixedVector<Copy, max_hand + max_stack + market_slots + max_seats>;

/// One copy for each different result. None if the card does not copy, or has nothing to copy.
Copies distinct_copies(const Table& table, const Use& use);

/// Every way to use the card: its distinct copies, or else the card as it is, with no target.
Copies ways_to_use(const Table& table, const Use& use);

/// Whether a chain of copies leads to this very target.
bool can_reach(const Table& table, const Use& use, Target target);

/// What the card becomes, and by which target if it copies now.
tl::expected<Copy, Refusal> resolve(const Table& table, const Use& use, Target target);

/// The usual case, in which there is nothing to resolve: a hand card that does not copy. Otherwise null.
inline const Guise* as_it_lies(const Table& table, const Pick& pick) {
    if (pick.zone != Zone::hand || pick.target.named()) return nullptr;
    const Guise& guise = table.mover().hand[pick.at].guise;
    return table.traits(guise).copies ? nullptr : &guise;
}

using Guises = FixedVector<Guise, max_hand>;

/// What each card of a payment or a stack counts as.
tl::expected<Guises, Refusal> resolve_all(const Table& table, const Move& move);

}  // namespace gamenight::kilta
