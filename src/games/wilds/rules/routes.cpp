#include "games/wilds/rules/routes.hpp"

#include <algorithm>
#include <deque>

#include "games/wilds/rules/check.hpp"
#include "games/wilds/rules/climber.hpp"
#include "games/wilds/rules/forecast.hpp"
#include "games/wilds/rules/moves.hpp"
#include "games/wilds/rules/rules.hpp"
#include "games/wilds/rules/threats.hpp"

namespace gamenight::wilds {
namespace {

struct Trial {
    State state;
    Route route;
};

Trial extend(Trial trial, const Move& move, const Climber& before) {
    if (is_action(move.verb)) trial.route.ap += cost_of(trial.state, move);
    apply_legal(trial.state, move, nullptr);
    trial.route.moves.push_back(move);
    trial.route.toll = toll_between(before, trial.state.climber(move.seat));
    return trial;
}

/// Each loss is compared by itself, since any one of them may be what ends a longer route.
bool is_no_worse(const Route& one, const Route& other) {
    const Toll& a = one.toll;
    const Toll& b = other.toll;
    return one.ap <= other.ap && a.damage <= b.damage && a.blight <= b.blight && a.grip <= b.grip &&
           a.injuries <= b.injuries;
}

Routes best_of(const std::vector<Route>& found) {
    const auto is_cheaper = [](const Route& a, const Route& b) {
        return a.ap != b.ap ? a.ap < b.ap : is_milder(a.toll, b.toll);
    };
    Routes ways{std::ranges::min(found, is_cheaper), {}};
    const Route safest = std::ranges::min(found, [&](const Route& a, const Route& b) {
        return is_milder(a.toll, b.toll) || (!is_milder(b.toll, a.toll) && is_cheaper(a, b));
    });
    if (is_milder(safest.toll, ways.cheapest.toll)) ways.safest = safest;
    return ways;
}

}  // namespace

std::map<Space, Routes> routes(const View& seen, Seat seat, Verb verb) {
    const Climber& before = seen.climber(seat);
    const bool is_run = verb == Verb::climb;
    std::map<Space, std::vector<Route>> found;
    // Breadth first, so that of equal routes the one with the fewest moves is kept.
    std::deque<Trial> open{{State{seen, {}}, {}}};
    const auto try_move = [&](const Move& move) {
        if (!move.to || move.to == before.at) return true;
        Trial trial = extend(open.front(), move, before);
        std::vector<Route>& known = found[*move.to];
        if (std::ranges::any_of(known, [&](const Route& each) { return is_no_worse(each, trial.route); })) return true;
        known.push_back(trial.route);
        // A new injury may change what moves cost, and which one it is cannot be known.
        if (is_run && trial.route.toll.injuries <= 0) open.push_back(std::move(trial));
        return true;
    };
    for (; !open.empty(); open.pop_front()) {
        for_each_move(open.front().state, seat, verb, try_move);
        if (!is_run) continue;
        for (const Verb other : {Verb::jump, Verb::glide}) for_each_move(open.front().state, seat, other, try_move);
    }
    std::map<Space, Routes> best;
    for (const auto& [space, each] : found) best.emplace(space, best_of(each));
    return best;
}

int points_in_prospect(const View& seen, Seat seat, std::optional<std::size_t> card) {
    if (!card && seat == seen.active && seen.phase == Phase::acting) return seen.ap;
    const Cards& hand = seen.climber(seat).hand;
    // Only the activation that is due can be played out, with all that it sets off.
    const auto points_with = [&](std::optional<std::size_t> at) {
        Move activation{.verb = Verb::activate, .seat = seat};
        if (at) activation.items.push_back(static_cast<std::uint8_t>(*at));
        if (!check(seen, activation)) return points_from(seen, activation);
        return ap_for(seen, seat, at ? std::optional(hand[*at]) : std::nullopt);
    };
    if (card || hand.empty()) return points_with(card);
    int most = 0;
    for (std::size_t at = 0; at < hand.size(); ++at) most = std::max(most, points_with(at));
    return most;
}

std::map<Space, Routes> reach_of(const View& seen, Seat seat, int ap) {
    if (!seen.climber(seat).at || seen.is_over() || is_anyone_falling(seen)) return {};
    View then = seen;
    then.active = seat;
    then.phase = Phase::acting;
    then.ap = ap;
    return routes(then, seat, Verb::climb);
}

std::vector<Move> with_mushrooms_picked(const View& seen, std::span<const Move> route) {
    State state{seen, {}};
    std::vector<Move> moves;
    for (const Move& step : route) {
        const Move pick{.verb = Verb::pick, .seat = step.seat};
        if (!moves.empty() && !check(state, pick)) apply_legal(state, moves.emplace_back(pick), nullptr);
        apply_legal(state, moves.emplace_back(step), nullptr);
    }
    return moves;
}

std::optional<Move> hardest_strike(const Table& table) {
    const std::optional<Space> at = table.climber(table.active).at;
    const auto crystal = at && table.ap > 0 ? table.crystal_at(*at) : std::nullopt;
    Move strike{.verb = Verb::strike, .seat = table.active, .amount = crystal ? table.crystals[*crystal].value : 0};
    while (strike.amount > 0 && check(table, strike)) --strike.amount;
    return strike.amount > 0 ? std::optional(strike) : std::nullopt;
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
