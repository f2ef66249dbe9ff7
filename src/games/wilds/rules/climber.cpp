#include "games/wilds/rules/climber.hpp"

#include <algorithm>
#include <functional>

namespace gamenight::wilds {
namespace {

int over_burdens(const Table& table, Seat seat, auto amount) {
    int total = 0;
    for (const InjuryId id : table.climber(seat).injuries) total += std::invoke(amount, table.content->injuries[id]);
    for (const MutationId id : table.mutations) total += std::invoke(amount, table.content->mutations[id]);
    return total;
}

int plain_cost(const Table& table, const Move& action) {
    const Rules& rules = table.rules();
    const std::optional<Space>& from = table.climber(action.seat).at;
    const int ascent = from && action.to ? table.giant().ascent_cost * std::max(0, action.to->row - from->row) : 0;
    switch (action_of(action.verb)) {
        case Action::climb: return rules.climb_cost + ascent;
        case Action::jump: return rules.jump_cost + ascent;
        case Action::glide: return from && action.to ? from->row - action.to->row : 1;
        case Action::strike: return std::max(1, action.amount);
        case Action::rest: return rules.rest_cost;
        case Action::mend: return rules.mend_cost;
    }
    return 0;
}

}  // namespace

int cost_of(const Table& table, const Move& action) {
    const auto extra = [&](const Burden& burden) { return burden.extra_cost[index(action_of(action.verb))]; };
    return plain_cost(table, action) + over_burdens(table, action.seat, extra);
}

int ap_for(const Table& table, Seat seat, std::optional<SkillId> card) {
    const int printed = card ? table.content->skills[*card].ap : table.rules().empty_hand_ap;
    return std::max(0, printed - over_burdens(table, seat, &Burden::fewer_ap));
}

int hand_size(const Table& table, Seat seat) {
    return std::max(1, table.rules().hand_size - over_burdens(table, seat, &Burden::fewer_cards));
}

int mushroom_limit(const Table& table, Seat seat) {
    return std::max(0, table.rules().mushroom_limit - over_burdens(table, seat, &Burden::fewer_mushrooms));
}

bool can_spend_focus(const Table& table, Seat seat) {
    return over_burdens(table, seat, [](const Burden& burden) { return burden.blocks_focus ? 1 : 0; }) == 0;
}

bool is_loudest(const Table& table, Seat seat) {
    const int noise = table.climber(seat).noise;
    return noise > 0 && std::ranges::none_of(table.climbers, [&](const Climber& other) {
               return !other.defeated && other.noise > noise;
           });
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
        case Condition::covered: return table.covered.contains(*climber.at) && !table.has_ledge_token(*climber.at);
        case Condition::high: return climber.at->row >= lowest_high_row(table.giant());
        case Condition::on_ground: return climber.at->row == 0;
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
