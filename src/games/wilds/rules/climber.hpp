// What the rules' numbers come to for one climber, injuries and mutations included.
#pragma once

#include "games/wilds/rules/move.hpp"
#include "games/wilds/rules/state.hpp"

namespace gamenight::wilds {

/// The action points that an action costs. A glide or a strike that does not yet say how far costs the least it can.
int cost_of(const Table& table, const Move& action);

/// The action points for putting this card in the slot, or for having none.
int ap_for(const Table& table, Seat seat, std::optional<SkillId> card);

int hand_size(const Table& table, Seat seat);
int mushroom_limit(const Table& table, Seat seat);
bool can_spend_focus(const Table& table, Seat seat);

/// Whether nothing would hold the climber where they are.
bool has_no_hold(const Table& table, Seat seat);

/// Where a fall from here ends, unless a ledge is passed on purpose.
Space next_ledge_below(const Table& table, Space from);

inline int lowest_high_row(const Giant& giant) {
    return (giant.rows + 1) / 2;
}

bool meets(const Table& table, Seat seat, Condition condition);

/// Several can be at once, but not a silent one.
bool is_loudest(const Table& table, Seat seat);

}  // namespace gamenight::wilds
