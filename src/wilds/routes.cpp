#include "wilds/routes.hpp"

#include <algorithm>
#include <deque>
#include <map>
#include <tuple>

#include "wilds/check.hpp"
#include "wilds/climber.hpp"
#include "wilds/effects.hpp"
#include "wilds/moves.hpp"
#include "wilds/threats.hpp"

namespace gamenight::wilds {
namespace {

struct Trial {
    State state;
    Route route;
};

/// Makes only the journey itself. `apply` would go on into the next turn, whose threat is a secret.
Trial extend(Trial trial, const Move& move, const Climber& before) {
    Effects effects(trial.state, nullptr);
    if (move.verb == Verb::fall) {
        effects.fall_to(move.seat, *move.to);
    } else if (is_action(move.verb)) {
        const int cost = cost_of(trial.state, move);
        trial.state.ap -= cost;
        trial.route.ap += cost;
        effects.travel(move.seat, *move.to, Travel::climb);
    }
    const Climber& after = trial.state.climber(move.seat);
    trial.route.to = *move.to;
    trial.route.moves.push_back(move);
    trial.route.toll = {.damage = after.damage - before.damage,
                        .blight = after.blight - before.blight,
                        .grip = static_cast<int>(before.deck.size()) - static_cast<int>(after.deck.size()),
                        .falls = after.falling,
                        .defeated = after.defeated,
                        .threatened = !lines_hitting(trial.state, move.seat).empty()};
    return trial;
}

auto rank(const Route& route) {
    const Toll& toll = route.toll;
    return std::tuple(route.ap, toll.defeated, toll.falls, toll.blight, toll.damage + toll.grip);
}

}  // namespace

std::vector<Route> routes(const Table& table, Seat seat, Verb verb) {
    const Climber& before = table.climber(seat);
    std::map<Space, Route> best;
    std::deque<Trial> open{{State{table, {}}, {}}};
    for (; !open.empty(); open.pop_front()) {
        for_each_move(open.front().state, seat, verb, [&](const Move& move) {
            if (!move.to || move.to == before.at) return true;
            Trial trial = extend(open.front(), move, before);
            const auto known = best.find(*move.to);
            if (known != best.end() && rank(known->second) <= rank(trial.route)) return true;
            best.insert_or_assign(*move.to, trial.route);
            if (verb == Verb::climb) open.push_back(std::move(trial));
            return true;
        });
    }
    std::vector<Route> found;
    found.reserve(best.size());
    for (auto& [space, route] : best) found.push_back(std::move(route));
    return found;
}

Verdict check_any_destination(const Table& table, Seat seat, Verb verb) {
    if (const Verdict refusal = check_moment(table, seat, verb)) return refusal;
    const int least = cost_of(table, {.verb = verb, .seat = seat});
    if (least > table.ap) return refuse("wilds.refused.too-few-ap", least, table.ap);
    return refuse_if(for_each_move(table, seat, verb, [](const Move&) { return false; }),
                     "wilds.refused.nowhere-to-go");
}

Steps lines_hitting(const Table& table, Seat seat) {
    if (!table.threat_is_revealed()) return {};
    Steps lines = table.side_of(table.threats[0]).steps;
    std::erase_if(lines, [&](const Step& line) { return !victims_of(table, line).contains(seat); });
    return lines;
}

}  // namespace gamenight::wilds
