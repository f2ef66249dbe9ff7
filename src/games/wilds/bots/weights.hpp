// What the bots' judgement is made of. These were tuned together by self-play; docs/bots.md says how.
#pragma once

#include "games/wilds/bots/atlas.hpp"

namespace gamenight::wilds::ai {

constexpr int percent_of(int percent, int amount) {
    return amount * percent / 100;
}

namespace weights {

// A card's step, for each of its amount.
constexpr Points harm_step = 17;
constexpr Points heal_step = 34;
constexpr Points cleanse_step = 66;
constexpr Points grip_step = 35;
constexpr Points points_step = 94;
constexpr Points move_step = 67;
constexpr Points strike_step = 45;
constexpr Points prepare_step = 88;
constexpr int condition_percent = 49;  // of a step that has a condition

// The work that is left.
constexpr int travel_percent = 77;
constexpr Points stop_cost = 163;  // of each crystal on a journey
constexpr Points blighted_strike_cost = 276;

// A climber's condition. With less work left than `long_climb` it matters less and less, down to the least stake.
constexpr Points damage_cost = 58;
constexpr Points blight_cost = 97;
constexpr Points blight_squared_cost = 16;
constexpr Points injury_cost = 76;
constexpr Points grip_worth = 29;
constexpr int deck_skill_percent = 4;
constexpr Points mushroom_worth = 241;
constexpr int mushroom_percent = 45;  // of its steps' worth, besides
constexpr Points long_climb = 2516;
constexpr int least_stake_percent = 14;

// Running out of grip: its cost, with a share of the way to a ledge, and its chance by the grip that is left.
constexpr Points slipping_cost = 20;
constexpr int detour_percent = 69;
constexpr int slip_at_2 = 45;
constexpr int slip_at_3 = 40;
constexpr int slip_at_4 = 11;

// How much a talent lowers the price of what it deals with, in tenths of a per cent for each of its amount.
constexpr int travel_relief = 13;
constexpr int strike_relief = 2;
constexpr int heal_relief = 16;
constexpr int cleanse_relief = 58;
constexpr int grip_relief = 8;

// What is kept for the next turn.
constexpr int next_ap_percent = 16;
constexpr Points spare_card_worth = 175;
constexpr Points waiting_card_worth = 218;  // a card or an ability, while its owner's turn is still to come
constexpr int spare_skill_percent = 57;
constexpr Points shield_worth = 23;
constexpr Points focus_worth = 117;
constexpr Points needed_focus_worth = 76;  // besides, for each step that needs it
constexpr Points ability_worth = 51;

// The next threats.
constexpr int risk_percent = 54;
constexpr int mend_percent = 22;   // of the damage that a climber could mend before their next threat
constexpr int dodge_percent = 20;  // the chance of being caught by a blow that can be dodged
constexpr int dodge_percent_a_step = 28;
constexpr Points dodge_step_cost = 16;

// What only some classes and giants have. These were not tuned.
constexpr Points ledge_token_worth = 110;
constexpr int token_percent = 70;  // of its steps' worth
constexpr Points noise_cost = 40;
constexpr Points fled_crystal_cost = 700;  // its stop, which the journeys no longer have, and the way after it

// What a line that is not finished may yet come to.
constexpr Points unspent_ap_worth = 87;
constexpr int unplayed_percent = 4;  // of the skills in hand
constexpr Points dodge_cost = 66;    // for each step out of the marks

}  // namespace weights

}  // namespace gamenight::wilds::ai
