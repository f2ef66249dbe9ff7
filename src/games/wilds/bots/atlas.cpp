#include "games/wilds/bots/atlas.hpp"

#include <queue>

#include "games/wilds/rules/climber.hpp"

namespace gamenight::wilds::ai {
namespace {

/// Few turns have the points for a longer one.
constexpr int longest_glide = 4;

Points toll_of(const Step& step) {
    return step.n * facts_of(step.effect).dread * one_ap / 2;
}

}  // namespace

Atlas::Atlas(const Table& table)
    : giant_(&table.giant()),
      pose_(table.pose),
      covered_(table.covered),
      tokens_(table.tokens),
      tolls_(giant_->maps[0].size()),
      approaches_(tolls_.size()),
      to_space_(tolls_.size()) {
    std::vector<Space> spaces = giant_->spaces();
    for (const Space space : spaces) {
        for (const Step& step : table.terrain(space).on_enter) tolls_[giant_->index_of(space)] += toll_of(step);
    }
    for (const Space space : spaces) add_ways_from(table, space);
    std::erase_if(spaces, [&](Space space) { return !table.terrain(space).ledge; });
    to_ledge_ = costs_to_any(spaces);
}

void Atlas::add_ways_from(const Table& table, Space from) {
    const auto add = [&](Space to, Points cost) {
        if (!giant_->contains(to)) return;
        approaches_[giant_->index_of(to)].push_back({giant_->index_of(from), cost + toll(to)});
    };
    if (from.row > 0) {
        const Space ledge = next_ledge_below(table, from);
        Points on_the_way = 0;
        for (Space space = from.shifted(0, -1); space != ledge; space = space.shifted(0, -1)) on_the_way += toll(space);
        add(ledge, on_the_way);
    }
    if (table.terrain(from).air) return;
    if (const auto far_end = giant_->passage_from(from)) add(*far_end, table.rules().climb_cost * one_ap);
    for (int up = -longest_glide; up <= 2; ++up) {
        for (int right = -longest_glide; right <= longest_glide; ++right) {
            const Space to = from.shifted(right, up);
            const int ascent = giant_->ascent_cost * std::max(0, up);
            if (distance(from, to) == 1) add(to, (table.rules().climb_cost + ascent) * one_ap);
            if (distance(from, to) == 2) add(to, (table.rules().jump_cost + ascent) * one_ap);
            if (up < 0 && std::abs(right) <= -up) add(to, -up * one_ap);
        }
    }
}

/// Dijkstra's search, backwards from the goals.
Atlas::Costs Atlas::costs_to_any(const std::vector<Space>& goals) const {
    using Reached = std::pair<Points, std::size_t>;
    std::priority_queue<Reached, std::vector<Reached>, std::greater<>> open;
    Costs costs(approaches_.size(), out_of_reach);
    const auto reach = [&](std::size_t space, Points cost) {
        if (cost >= costs[space]) return;
        costs[space] = cost;
        open.emplace(cost, space);
    };
    for (const Space goal : goals) reach(giant_->index_of(goal), 0);
    while (!open.empty()) {
        const auto [cost, space] = open.top();
        open.pop();
        if (cost > costs[space]) continue;
        for (const Approach& approach : approaches_[space]) reach(approach.from, cost + approach.cost);
    }
    return costs;
}

const std::vector<Points>& Atlas::costs_to(Space to) {
    Costs& costs = to_space_[index_of(to)];
    if (costs.empty()) costs = costs_to_any({to});
    return costs;
}

}  // namespace gamenight::wilds::ai
