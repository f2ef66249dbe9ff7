#include "games/wilds/bots/shortlist.hpp"

#include <algorithm>

#include "games/wilds/rules/climber.hpp"

namespace gamenight::wilds::ai {

namespace {

constexpr std::array own_verbs{Verb::activate, Verb::fall, Verb::strike, Verb::climb,
                               Verb::glide,    Verb::jump, Verb::rest,   Verb::mend};
constexpr std::array free_verbs{Verb::pick, Verb::ability, Verb::skill, Verb::eat, Verb::let_go, Verb::throw_mushroom};

constexpr std::size_t low_grip = 5;
/// So that a focus is kept, and a hold is preferred to a drop, where they lead equally far.
constexpr Points slight_cost = 60;

const Space* destination_of(const Move& move) {
    if (move.to) return &*move.to;
    return move.arguments.empty() ? nullptr : std::get_if<Space>(&move.arguments.back());
}

}  // namespace

const std::vector<Move>& Shortlist::of(const Table& table, const Seats& helpers, bool has_begun) {
    moves_.clear();
    const Visitor visit = [&](const Move& move) {
        consider(table, move);
        return true;
    };
    const auto add = [&](Seat seat, const auto& verbs) {
        for (const Verb verb : verbs) for_each_move(table, seat, verb, visit);
        keep_best_trips(table);
    };
    // Help comes first, so that of two equal lines the one that is kept has it in hand before relying on it.
    for (const Seat helper : has_begun ? helpers : Seats()) add(helper, free_verbs);
    const Seat mover = *to_move(table);
    add(mover, own_verbs);
    if (has_begun) add(mover, free_verbs);
    return moves_;
}

void Shortlist::consider(const Table& table, const Move& move) {
    const Space* to = destination_of(move);
    if (move.verb == Verb::fall && to != nullptr && !table.terrain(*to).ledge) return;
    if (to == nullptr || move.verb == Verb::fall) return moves_.push_back(move);
    const Seat* named = move.arguments.empty() ? nullptr : std::get_if<Seat>(move.arguments.begin());
    const Seat traveller = named != nullptr ? *named : move.seat;
    // A token that goes under the climber is no trip.
    if (!move.to && *to == table.climber(traveller).at && !table.crystal_at(*to)) return moves_.push_back(move);
    if (!trips_.empty()) {
        const Move& rival = trips_.back().move;
        const bool vies = is_action(move.verb) || (move.verb == rival.verb && move.items == rival.items &&
                                                   traveller == trips_.back().traveller);
        if (!vies) keep_best_trips(table);
    }
    trips_.push_back({move, *to, traveller});
}

void Shortlist::keep_best_trips(const Table& table) {
    if (trips_.empty()) return;
    const Seat traveller = trips_.front().traveller;
    Workload::Situation situation = workload_.situation_in(table);
    SpaceSet prizes;
    for (const Crystal& crystal : table.crystals) prizes.add(crystal.at);
    for (const Site& site : table.sites) prizes.add(site.at);
    for (const Token& token : table.tokens) prizes.add(token.at);
    order_.clear();
    for (std::size_t at = 0; at < trips_.size(); ++at) {
        const auto& [move, to, who] = trips_[at];
        if (prizes.contains(to)) {
            moves_.push_back(move);
            continue;
        }
        const Space charted = workload_.atlas().charted(table, to);
        situation.places[index(who)] = charted;
        const Points cost = (move.to ? cost_of(table, move) * one_ap : 0) + (move.focus ? slight_cost : 0) +
                            (table.terrain(to).air ? 3 * slight_cost : 0);
        order_.emplace_back(cost + workload_.atlas().toll(charted) + workload_.journeys(situation), at);
    }
    std::ranges::sort(order_);
    std::size_t kept = 0;
    bool needs_dodge = true;
    bool needs_ledge = table.climber(traveller).deck.size() <= low_grip;
    for (const auto& [cost, at] : order_) {
        const Trip& trip = trips_[at];
        const Terrain& terrain = table.terrain(trip.to);
        const bool dodges = !terrain.air && !table.marks.contains(trip.to);
        if (kept >= most_trips_ && !(needs_dodge && dodges) && !(needs_ledge && terrain.ledge)) continue;
        ++kept;
        needs_dodge = needs_dodge && !dodges;
        needs_ledge = needs_ledge && !terrain.ledge;
        moves_.push_back(trip.move);
    }
    trips_.clear();
}

}  // namespace gamenight::wilds::ai
