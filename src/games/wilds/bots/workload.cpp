#include "games/wilds/bots/workload.hpp"
#include "games/wilds/bots/weights.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>

namespace gamenight::wilds::ai {
namespace {

/// Each strike on a blighted crystal hurts, and about this much is struck at a time.
constexpr int usual_strike = 4;

/// The journeys take in no crystal that waits for more others than this.
constexpr int most_seals = 2;

constexpr Points usual_turn = 4 * one_ap;
constexpr int space_key_bits = 10;

int key_of(Space space) {
    return space.row * max_side + space.column;
}

Points breaking_cost(const Crystal& crystal) {
    const int strikes = (crystal.value + usual_strike - 1) / usual_strike;
    return crystal.value * one_ap + (crystal.blighted ? strikes * weights::blighted_strike_cost : 0);
}

/// A crystal that grows back is wasted work until the others could be broken within the round.
bool has_lasting_work(const Table& table) {
    constexpr Points usual_approach = 3 * one_ap;
    Points work = 0;
    for (const Crystal& crystal : table.crystals) work += crystal.regrows ? 0 : breaking_cost(crystal) + usual_approach;
    return 2 * work > usual_turn * static_cast<int>(table.threats.size());
}

}  // namespace

Workload::Workload(const Table& table, Atlas& atlas)
    : atlas_(&atlas), regrowth_can_wait_(has_lasting_work(table)), stop_at_(table.giant().maps[0].size()) {
    std::vector<Crystal> crystals(table.crystals.begin(), table.crystals.end());
    for (const Crystal& crystal : crystals) known_.add(crystal.at);
    std::erase_if(crystals, [&](const Crystal& crystal) { return !counts(crystal); });
    std::ranges::stable_sort(crystals, {}, [&](const Crystal& crystal) {
        Points nearest = Atlas::out_of_reach;
        for (const Climber& climber : table.climbers) {
            if (climber.at) nearest = std::min(nearest, atlas.between(*climber.at, crystal.at));
        }
        return nearest;
    });
    std::ranges::stable_sort(crystals, {}, &Crystal::order);
    // Further down the order, a share of the journeys would only be somewhere to wait.
    const auto is_far_off = [&](const Crystal& crystal) {
        return std::ranges::count_if(crystals, [&](const Crystal& other) {
                   return other.order > 0 && other.order < crystal.order;
               }) > most_seals;
    };
    for (const Crystal& crystal : crystals) {
        if (stops_.full() || is_far_off(crystal)) break;
        for (std::size_t at = 0; at < stops_.size(); ++at) {
            if (stops_[at].order > 0 && stops_[at].order < crystal.order) earlier_[stops_.size()] |= 1U << at;
        }
        stop_at_[table.giant().index_of(crystal.at)] = static_cast<std::uint8_t>(1U << stops_.size());
        legs_[stops_.size()] = atlas.costs_to(crystal.at).data();
        stops_.push_back(crystal);
    }

    // Held and Karp: the best journey through a set is a first leg, and the best journey through the rest.
    for (Stops set = 1; set < 1U << stops_.size(); ++set) {
        for (std::size_t from = 0; from < stops_.size(); ++from)
            onward_[from][set] = best_journey(stops_[from].at, set);
    }
}

Points Workload::best_journey(Space from, Stops set) const {
    const std::size_t place = atlas_->index_of(from);
    Points best = std::numeric_limits<Points>::max();
    for (Stops untried = set; untried != 0; untried &= untried - 1) {
        const auto first = static_cast<std::size_t>(std::countr_zero(untried));
        if ((earlier_[first] & set) != 0) continue;
        const Points leg = legs_[first][place] + weights::stop_cost;
        best = std::min(best, leg + onward_[first][set & ~(1U << first)]);
    }
    return best;
}

const Workload::BySubset& Workload::journeys_from(Space space) {
    const auto [found, is_new] = journeys_.try_emplace(key_of(space));
    for (Stops set = 1; is_new && set < 1U << stops_.size(); ++set) found->second[set] = best_journey(space, set);
    return found->second;
}

/// Climbers take turns, so two short journeys end sooner than one long one: the shares are compared by their squares.
Points Workload::shared_journey(const Situation& situation) {
    const auto& [stops, places] = situation;
    const auto squared = [](Points length) { return std::int64_t{length} * length; };
    FixedVector<Space, max_seats> party;
    for (const std::optional<Space>& place : places) {
        if (place) party.push_back(*place);
    }
    std::array<std::int64_t, 1U << max_stops> least{};  // by set, for the climbers so far
    for (std::size_t nth = 0; nth < party.size(); ++nth) {
        const BySubset& lengths = journeys_from(party[nth]);
        // From the largest set down, so that its subsets still hold what the earlier climbers need for them.
        for (Stops set = stops; set != 0; set = (set - 1) & stops) {
            if (nth == 0) least[set] = squared(lengths[set]);
            for (Stops share = set; nth > 0 && share != 0; share = (share - 1) & set) {
                least[set] = std::min(least[set], least[set & ~share] + squared(lengths[share]));
            }
            if (nth + 1 == party.size()) break;
        }
    }
    return static_cast<Points>(std::sqrt(static_cast<double>(least[stops]) * static_cast<double>(party.size())));
}

Points Workload::journeys(const Situation& situation) {
    const auto& [stops, places] = situation;
    if (places.size() == 1) return places[0] && stops != 0 ? best_journey(*places[0], stops) : 0;
    std::uint64_t key = stops;
    for (const std::optional<Space>& place : places)
        key = key << space_key_bits | static_cast<std::uint64_t>(place ? key_of(*place) + 1 : 0);
    const auto [found, is_new] = shared_.try_emplace(key);
    if (is_new) found->second = shared_journey(situation);
    return found->second;
}

auto Workload::situation_in(const Table& table) const -> Situation {
    Situation situation;
    for (const Crystal& crystal : table.crystals) {
        const Space at = atlas_->charted(table, crystal.at);
        situation.stops |= stop_at_[table.giant().index_of(at)];
    }
    for (const Climber& climber : table.climbers)
        situation.places.push_back(climber.at ? std::optional(atlas_->charted(table, *climber.at)) : std::nullopt);
    return situation;
}

/// What its broken twin costs again, by the chance that this one outlasts the round.
Points Workload::regrowth_of_twin(const Table& table, const Crystal& crystal) const {
    constexpr Points again = 9 * one_ap;
    constexpr int percent_if_just_in_time = 60;
    Points way = Atlas::out_of_reach;
    for (const Climber& climber : table.climbers) {
        if (climber.at)
            way =
                std::min(way, atlas_->between(atlas_->charted(table, *climber.at), atlas_->charted(table, crystal.at)));
    }
    const Points left = usual_turn * static_cast<int>(table.threats.size()) / static_cast<int>(table.seat_count());
    return percent_of(std::min(100, percent_if_just_in_time * (way + breaking_cost(crystal)) / std::max(1, left)),
                      again);
}

Work Workload::left_in(const Table& table) {
    Work work{.journeys = journeys(situation_in(table))};
    for (const Crystal& crystal : table.crystals) {
        work.breaking += counts(crystal) ? breaking_cost(crystal) : 0;
        if (crystal.is_plain() && !known_.contains(atlas_->charted(table, crystal.at)))
            work.journeys += weights::fled_crystal_cost;
        if (table.stands_alone(crystal)) work.breaking += regrowth_of_twin(table, crystal);
    }
    return work;
}

}  // namespace gamenight::wilds::ai
