// What cards are good for, judged from their steps alone, so that a pack's cards are understood too.
#pragma once

#include "games/wilds/bots/atlas.hpp"

namespace gamenight::wilds::ai {

/// What a climber's own cards and ability are good at, in the amounts of their steps for every ten cards.
struct Talents {
    int travel = 0;
    int strike = 0;
    int heal = 0;
    int cleanse = 0;
    int grip = 0;
    int needs_focus = 0;  // steps
};

/// The hand, the deck, the discard pile and the slot.
std::vector<SkillId> all_cards_of(const Table& table, Seat seat);

Talents talents_of(const Table& table, Seat seat);

/// What these steps are usually worth when they are played.
Points worth_of_steps(const Steps& steps);

}  // namespace gamenight::wilds::ai
