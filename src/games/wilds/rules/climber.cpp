#include "games/wilds/rules/climber.hpp"

#include <algorithm>
#include <functional>

namespace gamenight::wilds {
namespace {

int over_injuries(const Table& table, Seat seat, auto amount) {
    int total = 0;
    for (const InjuryId id : table.climber(seat).injuries) total += std::invoke(amount, table.content->injuries[id]);
    return total;
}

int plain_cost(const Table& table, const Move& action) {
    const Rules& rules = table.rules();
    const std::optional<Space>& from = table.climber(action.seat).at;
    switch (action_of(action.verb)) {
        case Action::climb: return rules.climb_cost;
        case Action::jump: return rules.jump_cost;
        case Action::glide: return from && action.to ? from->row - action.to->row : 1;
        case Action::strike: return std::max(1, action.amount);
        case Action::rest: return rules.rest_cost;
        case Action::mend: return rules.mend_cost;
    }
    return 0;
}

}  // namespace

int cost_of(const Table& table, const Move& action) {
    const auto extra = [&](const Injury& injury) { return injury.extra_cost[index(action_of(action.verb))]; };
    return plain_cost(table, action) + over_injuries(table, action.seat, extra);
}

int ap_for(const Table& table, Seat seat, std::optional<SkillId> card) {
    const int printed = card ? table.content->skills[*card].ap : table.rules().empty_hand_ap;
    return std::max(0, printed - over_injuries(table, seat, &Injury::fewer_ap));
}

int hand_size(const Table& table, Seat seat) {
    return std::max(1, table.rules().hand_size - over_injuries(table, seat, &Injury::fewer_cards));
}

int mushroom_limit(const Table& table, Seat seat) {
    return std::max(0, table.rules().mushroom_limit - over_injuries(table, seat, &Injury::fewer_mushrooms));
}

bool can_spend_focus(const Table& table, Seat seat) {
    return over_injuries(table, seat, [](const Injury& injury) { return injury.blocks_focus ? 1 : 0; }) == 0;
}

bool has_no_hold(const Table& table, Seat seat) {
    const Climber& climber = table.climber(seat);
    if (!climber.at) return false;
    const Terrain& terrain = table.terrain(*climber.at);
    return terrain.air || (climber.deck.empty() && !terrain.ledge);
}

bool meets(const Table& table, Seat seat, Condition condition) {
    const Climber& climber = table.climber(seat);
    const auto is_on_ledge = [&] { return !climber.falling && table.terrain(*climber.at).ledge; };
    switch (condition) {
        case Condition::falling: return climber.falling;
        case Condition::focused: return climber.focused;
        case Condition::hurt: return 2 * climber.harm() >= table.rules().track_length;
        case Condition::on_ledge: return is_on_ledge();
        case Condition::off_ledge: return !is_on_ledge();
        case Condition::covered: return table.covered.contains(*climber.at);
        case Condition::always: break;
    }
    return true;
}

Space next_ledge_below(const Table& table, Space from) {
    Space space = from.shifted(0, -1);
    while (!table.terrain(space).ledge) space = space.shifted(0, -1);
    return space;
}

}  // namespace gamenight::wilds
