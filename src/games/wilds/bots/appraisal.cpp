#include "games/wilds/bots/appraisal.hpp"

#include <algorithm>

#include "games/wilds/bots/weights.hpp"
#include "games/wilds/rules/climber.hpp"
#include "games/wilds/rules/threats.hpp"

namespace gamenight::wilds::ai {
namespace {

constexpr Points defeat_risk = 540;

constexpr Points lost_game = -100'000 * one_ap;
constexpr Points lost_climber = -60 * one_ap;
constexpr int last_turns_haste = 10;
constexpr int usual_mends = 4;

/// What is left of a price when a talent takes so many tenths of a per cent off it for each of its amount.
int relieved(int price, int talent, int relief) {
    return price * 1000 / (1000 + talent * relief);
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
    return percent_of(weights::risk_percent, risks[below] - percent_of(place % 100, risks[below] - risks[below + 1]));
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
      turns_left_(turns_left_in_round(table)),
      skill_worths_(table.content->skills.size()),
      imagined_(table),
      escapes_(table.seat_count() * table.giant().maps[0].size()) {
    std::size_t turns = 0;
    for (std::size_t steps = 1; steps <= table.seat_count(); ++steps) {
        const Seat seat = seat_after(table.active, steps, table.seat_count());
        if (table.climber(seat).defeated) continue;
        if (turns == 0) next_active_ = seat;
        coming_[turns] = forecast(table, turns + 1);
        wait_[index(seat)] = ++turns;
        const Talents talents = talents_of(table, seat);
        travel_percent_ += relieved(weights::travel_percent, talents.travel, weights::travel_relief);
        strike_percent_ += relieved(100, talents.strike, weights::strike_relief);
        prices_[index(seat)] = {relieved(weights::damage_cost, talents.heal, weights::heal_relief),
                                relieved(100, talents.cleanse, weights::cleanse_relief),
                                relieved(weights::grip_worth, talents.grip, weights::grip_relief),
                                weights::focus_worth + talents.needs_focus * weights::needed_focus_worth};
        for (const SkillId card : all_cards_of(table, seat))
            skill_worths_[index(card)] = worth_of_steps(table.content->skills[card].steps);
    }
    travel_percent_ /= std::max(1, static_cast<int>(turns));
    strike_percent_ /= std::max(1, static_cast<int>(turns));
}

auto Appraisal::escapes_from(Seat seat, Space space) const -> const Escapes& {
    const Giant& giant = imagined_.giant();
    std::optional<Escapes>& known = escapes_[index(seat) * giant.maps[0].size() + giant.index_of(space)];
    if (known) return *known;
    constexpr int farthest = 6;
    const std::optional<Space> was_at = std::exchange(imagined_.climber(seat).at, space);
    const Prospects& threats = coming_[wait_[index(seat)] - 1];
    known.emplace();
    for (std::size_t at = 0; at < threats.size(); ++at) {
        const ThreatSide& side = *threats[at].side;
        int steps = side.mark
                        ? steps_out_of(marks_of(imagined_, side, seat), imagined_, space, farthest).value_or(farthest)
                        : 0;
        if (threats[at].spares_ledges)
            steps = std::max(steps, std::min(farthest, workload_->atlas().to_ledge(space) / one_ap));
        if (threats[at].hits_covered && imagined_.covered.contains(space))
            steps = std::max(steps, steps_out_of(imagined_.covered, imagined_, space, farthest).value_or(farthest));
        if (threats[at].hits_ledges && imagined_.terrain(space).ledge) steps = std::max(steps, 1);
        (*known)[at] = static_cast<std::int8_t>(steps);
    }
    imagined_.climber(seat).at = was_at;
    return *known;
}

Appraisal::Hand Appraisal::next_hand(const Table& table, Seat seat) const {
    const Climber& climber = table.climber(seat);
    const auto& skills = table.content->skills;
    Hand hand{.cards = static_cast<int>(climber.hand.size()), .grip = static_cast<int>(climber.deck.size())};
    // The card that goes in the slot gives its points in place of its skill.
    const auto gain_in_slot = [&](SkillId card) {
        return percent_of(weights::next_ap_percent, skills[card].ap * one_ap) -
               percent_of(weights::spare_skill_percent, skill_worth(card));
    };
    for (const SkillId card : climber.hand) {
        hand.ap = std::max(hand.ap, gain_in_slot(card));
        hand.skills += skill_worth(card);
        if (skills[card].protects.damage) hand.shield_percent = 100;
    }
    Points gain = 0;
    int shields = 0;
    for (const SkillId card : climber.deck) {
        gain += std::max(0, gain_in_slot(card) - hand.ap);
        shields += skills[card].protects.damage ? 1 : 0;
        hand.deck_skill += skill_worth(card);
    }
    if (hand.grip > 0) hand.deck_skill /= hand.grip;
    if (seat == active_ && table.turn == turn_ && table.phase == Phase::refilling) {
        const int drawable = table.terrain(*climber.at).ledge ? hand.grip : hand.grip - 1;
        if (const int drawn = std::min(hand_size(table, seat) - hand.cards, drawable); drawn > 0) {
            hand.ap += gain / hand.grip;
            hand.skills += drawn * hand.deck_skill;
            hand.shield_percent = std::min(100, hand.shield_percent + 100 * drawn * shields / hand.grip);
            hand.cards += drawn;
            hand.grip -= drawn;
        }
    }
    if (hand.cards == 0) hand.ap = percent_of(weights::next_ap_percent, table.rules().empty_hand_ap * one_ap);
    return hand;
}

/// What matters for as long as the climb goes on.
Points Appraisal::condition(const Table& table, Seat seat, const Hand& hand) const {
    const Climber& climber = table.climber(seat);
    const Prices& prices = prices_[index(seat)];
    const Points harm =
        climber.damage * prices.damage +
        percent_of(prices.blight_percent,
                   climber.blight * (weights::blight_cost + climber.blight * weights::blight_squared_cost)) +
        static_cast<int>(climber.injuries.size()) * weights::injury_cost + climber.noise * weights::noise_cost;
    // The less grip is left, the surer it is that the climber must go to a ledge, or fall to one.
    const Atlas& atlas = workload_->atlas();
    const std::array slip_percents{100, 100, weights::slip_at_2, weights::slip_at_3, weights::slip_at_4, 0};
    // The atlas does not know of a token that has just been placed.

    const Points to_ledge = table.has_ledge_token(*climber.at) ? 0 : atlas.to_ledge(atlas.charted(table, *climber.at));
    const Points detour = weights::slipping_cost + percent_of(weights::detour_percent, to_ledge);
    Points worth =
        (hand.cards + hand.grip) * prices.grip + percent_of(weights::deck_skill_percent, hand.grip * hand.deck_skill) -
        harm -
        percent_of(slip_percents[std::min<std::size_t>(static_cast<std::size_t>(hand.grip), slip_percents.size() - 1)],
                   detour);
    for (const MushroomId id : climber.mushrooms)
        worth += weights::mushroom_worth +
                 percent_of(weights::mushroom_percent, worth_of_steps(table.content->mushrooms[id].steps));
    return worth;
}

/// What the climber can bring to their next turn.
Points Appraisal::means(const Table& table, Seat seat, const Hand& hand) const {
    const Climber& climber = table.climber(seat);
    // A card that is played out of turn is not replaced until its owner's own turn is over.
    const Points card_worth = seat == active_ ? weights::spare_card_worth : weights::waiting_card_worth;
    Points worth = hand.ap + percent_of(weights::spare_skill_percent, hand.skills) +
                   std::max(0, hand.cards - 1) * card_worth + percent_of(hand.shield_percent, weights::shield_worth) +
                   (climber.focused ? prices_[index(seat)].focus : 0);
    if (const auto& ability = table.ability(seat); ability && !climber.ability_used) {
        const bool would_be_missed =
            ability->once_a == Period::game || (ability->once_a == Period::round && wait_[index(seat)] <= turns_left_);
        if (would_be_missed) worth += seat == active_ ? weights::ability_worth : weights::waiting_card_worth;
    }
    return worth;
}

/// The danger from the threat of the next turn, and from that of the climber's own.
Points Appraisal::peril(const Table& table, Seat seat, const Hand& hand) const {
    const Climber& climber = table.climber(seat);
    const int margin = 100 * (table.rules().track_length - climber.harm());
    const int on_top = is_highest(table, *climber.at) ? 1 : 0;

    const Prospect after = aftermath(table, seat);
    const Prospects& own = coming_[wait_[index(seat)] - 1];
    const Escapes& escapes = escapes_from(seat, workload_->atlas().charted(table, *climber.at));
    const int mended = weights::mend_percent * std::min(climber.damage, usual_mends);
    Points own_risk = 0;
    for (std::size_t at = 0; at < own.size(); ++at) {
        const int caught_percent =
            escapes[at] == 0 ? 0 : std::min(100, weights::dodge_percent + escapes[at] * weights::dodge_percent_a_step);
        const auto in_own_turn = [&](int Blow::*harm) {
            const auto sure = [&](const Prospect& threat) {
                return threat.active.*harm + threat.all.*harm + on_top * threat.highest.*harm;
            };
            return 100 * (sure(own[at]) + sure(after)) + caught_percent * own[at].marked.*harm +
                   weights::dodge_percent * after.marked.*harm;
        };
        const int shielded = margin + mended - in_own_turn(&Blow::blight);
        own_risk += escapes[at] * weights::dodge_step_cost;
        if (hand.shield_percent > 0) own_risk += percent_of(hand.shield_percent, risk_at(shielded));
        if (hand.shield_percent < 100)
            own_risk += percent_of(100 - hand.shield_percent, risk_at(shielded - in_own_turn(&Blow::damage)));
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
        if (harm > 0) bystander_risk += harm * weights::damage_cost + risk_at(margin - 100 * harm);
    }
    return own_risk + bystander_risk / static_cast<int>(coming_[0].size());
}

Points Appraisal::worth(const Table& table) const {
    if (table.phase == Phase::won) return certain_win;
    const Work left = workload_->left_in(table);
    const Points work = percent_of(strike_percent_, left.breaking) + percent_of(travel_percent_, left.journeys);
    const bool is_last_turn = table.turn == turn_ && table.is_last_turn();
    if (table.phase == Phase::lost || is_last_turn) {
        // A mushroom that lies face down may yet be the saving of the climb.
        return lost_game - work - static_cast<int>(table.sites.size()) * weights::long_climb;
    }

    const int stake_percent =
        std::min(100, weights::least_stake_percent + 100 * work / std::max(1, weights::long_climb));
    Points worth = table.final_turns ? -last_turns_haste * work : -work;
    for (const Seat seat : table.survivors()) {
        const Hand hand = next_hand(table, seat);
        worth += means(table, seat, hand);
        if (table.final_turns) continue;
        worth += percent_of(stake_percent, condition(table, seat, hand));
        if (foresight_ != Foresight::none) worth -= peril(table, seat, hand);
    }
    for (const Token& token : table.tokens) {
        const Terrain& kind = table.content->terrain[token.kind];
        worth +=
            percent_of(stake_percent, kind.ledge ? weights::ledge_token_worth
                                                 : percent_of(weights::token_percent, worth_of_steps(kind.on_enter)));
    }
    return worth + lost_climber * static_cast<int>(table.seat_count() - table.survivors().size());
}

}  // namespace gamenight::wilds::ai
