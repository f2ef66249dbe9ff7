#include "games/wilds/bots/appraisal.hpp"

#include <algorithm>

#include "games/wilds/rules/climber.hpp"

namespace gamenight::wilds::ai {
namespace {

// These were tuned together by self-play; docs/bots.md says how.
constexpr Points damage_cost = 56;
constexpr Points blight_cost = 70;
constexpr Points blight_squared_cost = 14;
constexpr Points injury_cost = 105;
constexpr Points grip_worth = 50;
constexpr Points slipping_cost = 68;
constexpr Points mushroom_worth = 250;
constexpr Points spare_card_worth = 55;
constexpr Points shield_worth = 19;
constexpr Points focus_worth = 69;
constexpr Points ability_worth = 59;
constexpr Points defeat_risk = 540;
constexpr int next_ap_percent = 60;
constexpr int mend_percent = 47;   // of the damage that a climber could mend before their next threat
constexpr int dodge_percent = 31;  // of a blow at marked spaces, which can usually be dodged

/// With less work left than this, the climbers' condition matters less and less, down to `least_stake_percent`.
constexpr Points long_climb = 26 * one_ap;
constexpr int least_stake_percent = 10;

/// A card or an ability that is kept for its owner's coming turn.
constexpr Points waiting_card_worth = 150;

constexpr Points lost_game = -100'000 * one_ap;
constexpr Points lost_climber = -60 * one_ap;
constexpr int last_turns_haste = 10;
constexpr int safe_grip = 3;
constexpr int usual_mends = 4;

int percent_of(int percent, int amount) {
    return amount * percent / 100;
}

/// By the steps of the track that are left, from one too few. Each step halves the risk.
constexpr auto risks = [] {
    std::array<Points, 12> table{defeat_risk * 3 / 2, defeat_risk};
    for (std::size_t at = 2; at + 1 < table.size(); ++at) table[at] = table[at - 1] / 2;
    return table;
}();

/// What it costs to expect to be left this many hundredths of a step from defeat.
Points risk_at(int slack) {
    const int place = std::clamp(slack + 100, 0, 100 * static_cast<int>(risks.size() - 1) - 1);
    const auto below = static_cast<std::size_t>(place / 100);
    return risks[below] - percent_of(place % 100, risks[below] - risks[below + 1]);
}

bool is_highest(const Table& table, Space at) {
    return std::ranges::none_of(table.climbers,
                                [&](const Climber& other) { return other.at && other.at->row > at.row; });
}

}  // namespace

Appraisal::Appraisal(const Table& table, Workload& workload, Foresight foresight)
    : workload_(&workload),
      foresight_(foresight),
      active_(table.active),
      turn_(table.turn),
      turns_left_(turns_left_in_round(table)) {
    std::size_t turns = 0;
    for (std::size_t steps = 1; steps <= table.seat_count(); ++steps) {
        const Seat seat = seat_after(table.active, steps, table.seat_count());
        if (table.climber(seat).defeated) continue;
        if (turns == 0) next_active_ = seat;
        coming_[turns] = forecast(table, turns + 1);
        wait_[index(seat)] = ++turns;
    }
}

Appraisal::Hand Appraisal::next_hand(const Table& table, Seat seat) const {
    const Climber& climber = table.climber(seat);
    const auto& skills = table.content->skills;
    Hand hand{.cards = static_cast<int>(climber.hand.size()), .grip = static_cast<int>(climber.deck.size())};
    for (const SkillId card : climber.hand) {
        hand.ap = std::max(hand.ap, skills[card].ap * one_ap);
        if (skills[card].protects.damage) hand.shield_percent = 100;
    }
    if (seat == active_ && table.turn == turn_ && table.phase == Phase::refilling) {
        const int drawable = table.terrain(*climber.at).ledge ? hand.grip : hand.grip - 1;
        const int drawn = std::min(hand_size(table, seat) - hand.cards, drawable);
        if (drawn > 0) {
            Points gain = 0;
            int shields = 0;
            for (const SkillId card : climber.deck) {
                gain += std::max(0, skills[card].ap * one_ap - hand.ap);
                shields += skills[card].protects.damage ? 1 : 0;
            }
            hand.ap += gain / hand.grip;
            hand.shield_percent = std::min(100, hand.shield_percent + 100 * drawn * shields / hand.grip);
            hand.cards += drawn;
            hand.grip -= drawn;
        }
    }
    if (hand.cards == 0) hand.ap = table.rules().empty_hand_ap * one_ap;
    return hand;
}

/// What matters for as long as the climb goes on.
Points Appraisal::condition(const Table& table, Seat seat, const Hand& hand) const {
    const Climber& climber = table.climber(seat);
    const Points harm = climber.damage * damage_cost + climber.blight * blight_cost +
                        climber.blight * climber.blight * blight_squared_cost +
                        static_cast<int>(climber.injuries.size()) * injury_cost;
    // The less grip is left, the surer it is that the climber must go to a ledge, or fall to one.
    const Atlas& atlas = workload_->atlas();
    const Points detour = slipping_cost + atlas.to_ledge(atlas.charted(table, *climber.at));
    const Points slipping = detour * std::max(0, safe_grip + 1 - std::max(1, hand.grip)) / safe_grip;
    return (hand.cards + hand.grip) * grip_worth + static_cast<int>(climber.mushrooms.size()) * mushroom_worth - harm -
           slipping;
}

/// What the climber can bring to their next turn.
Points Appraisal::means(const Table& table, Seat seat, const Hand& hand) const {
    const Climber& climber = table.climber(seat);
    // A card that is played out of turn is not replaced until its owner's own turn is over.
    const Points card_worth = seat == active_ ? spare_card_worth : waiting_card_worth;
    Points worth = percent_of(next_ap_percent, hand.ap) + std::max(0, hand.cards - 1) * card_worth +
                   percent_of(hand.shield_percent, shield_worth) + (climber.focused ? focus_worth : 0);
    if (const auto& ability = table.ability(seat); ability && !climber.ability_used) {
        const bool would_be_missed =
            ability->once_a == Period::game || (ability->once_a == Period::round && wait_[index(seat)] <= turns_left_);
        if (would_be_missed) worth += seat == active_ ? ability_worth : waiting_card_worth;
    }
    return worth;
}

/// The danger from the threat of the next turn, and from that of the climber's own.
Points Appraisal::peril(const Table& table, Seat seat, const Hand& hand) const {
    const Climber& climber = table.climber(seat);
    const int margin = 100 * (table.rules().track_length - climber.harm());
    const int on_top = is_highest(table, *climber.at) ? 1 : 0;

    const Prospect after = foresight_ == Foresight::with_aftermath ? aftermath(table, seat) : Prospect{};
    const auto in_own_turn = [&](const Prospect& threat, int Blow::*harm) {
        return 100 * (threat.active.*harm + threat.all.*harm + on_top * threat.highest.*harm) +
               dodge_percent * threat.marked.*harm;
    };

    const Prospects& own = coming_[wait_[index(seat)] - 1];
    const int mended = mend_percent * std::min(climber.damage, usual_mends);
    Points own_risk = 0;
    for (const Prospect& threat : own) {
        const int damage = in_own_turn(threat, &Blow::damage) + in_own_turn(after, &Blow::damage);
        const int blight = in_own_turn(threat, &Blow::blight) + in_own_turn(after, &Blow::blight);
        const int shielded = margin + mended - blight;
        if (hand.shield_percent > 0) own_risk += percent_of(hand.shield_percent, risk_at(shielded));
        if (hand.shield_percent < 100) own_risk += percent_of(100 - hand.shield_percent, risk_at(shielded - damage));
    }
    own_risk /= static_cast<int>(own.size());
    if (seat == next_active_) return own_risk;

    // On another's turn a climber can neither mend nor step aside.
    const Space centre = *table.climber(next_active_).at;
    const auto size = [](Blow blow) { return blow.damage + blow.blight; };
    const auto to_bystander = [&](const Prospect& threat) { return size(threat.all) + on_top * size(threat.highest); };
    Points bystander_risk = 0;
    for (const Prospect& threat : coming_[0]) {
        const bool is_marked = size(threat.marked) > 0 && threat.covers(table, centre, *climber.at);
        const int harm = to_bystander(threat) + to_bystander(after) + (is_marked ? size(threat.marked) : 0);
        if (harm > 0) bystander_risk += harm * damage_cost + risk_at(margin - 100 * harm);
    }
    return own_risk + bystander_risk / static_cast<int>(coming_[0].size());
}

Points Appraisal::worth(const Table& table) const {
    if (table.phase == Phase::won) return certain_win;
    const Points work = workload_->left_in(table);
    const bool is_last_turn = table.turn == turn_ && table.final_turns && table.final_turns->under_way &&
                              table.final_turns->owed == SeatSet(table.active);
    if (table.phase == Phase::lost || is_last_turn) return lost_game - work;

    const int stake_percent = std::min(100, least_stake_percent + 100 * work / long_climb);
    Points worth = table.final_turns ? -last_turns_haste * work : -work;
    for (const Seat seat : table.survivors()) {
        const Hand hand = next_hand(table, seat);
        worth += means(table, seat, hand);
        if (table.final_turns) continue;
        worth += percent_of(stake_percent, condition(table, seat, hand)) - peril(table, seat, hand);
    }
    return worth + lost_climber * static_cast<int>(table.seat_count() - table.survivors().size());
}

}  // namespace gamenight::wilds::ai
