#include "games/wilds/rules/reach.hpp"

#include <algorithm>
#include <cstdlib>

namespace gamenight::wilds {
namespace {

/// A fall is a glide straight down, as far as reach goes.
bool is_one_action_apart(const Giant& giant, Space from, Space to) {
    return distance(from, to) <= 2 || std::abs(from.column - to.column) <= from.row - to.row ||
           giant.passage_from(from) == to;
}

/// By pose.
std::vector<SpaceSet> holds_in_reach(const Content& content, const Giant& giant) {
    std::vector<SpaceSet> reached(giant.maps.size());
    std::vector<std::pair<Space, Pose>> frontier;
    const auto reach = [&](Space space, Pose pose) {
        if (content.terrain[giant.terrain_at(space, pose)].air || reached[index(pose)].contains(space)) return;
        reached[index(pose)].add(space);
        frontier.emplace_back(space, pose);
    };
    const std::vector<Space> spaces = giant.spaces();
    const bool limbs_move = ever_does(giant, Effect::move_limbs);
    for (const Space start : giant.starting_spaces()) reach(start, first_pose);
    while (!frontier.empty()) {
        const auto [from, pose] = frontier.back();
        frontier.pop_back();
        for (const Space to : spaces) {
            if (is_one_action_apart(giant, from, to)) reach(to, pose);
        }
        if (limbs_move) reach(giant.carried(from, pose, giant.pose_after(pose)), giant.pose_after(pose));
    }
    return reached;
}

}  // namespace

bool ever_does(const Giant& giant, Effect effect) {
    const auto has_it = [&](const Steps& steps) { return std::ranges::count(steps, effect, &Step::effect) > 0; };
    return std::ranges::any_of(giant.triggers, has_it) || std::ranges::any_of(giant.threats, [&](const Threat& threat) {
               return has_it(threat.calm.steps) || has_it(threat.enraged.steps);
           });
}

std::vector<std::size_t> crystals_out_of_reach(const Content& content, const Giant& giant) {
    // What rises is a ledge, and may carry a climber anywhere.
    if (ever_does(giant, Effect::rise)) return {};
    const std::vector<SpaceSet> reached = holds_in_reach(content, giant);
    std::vector<std::size_t> beyond;
    for (std::size_t at = 0; at < giant.crystals.size(); ++at) {
        bool in_reach = false;
        for (std::size_t pose = 0; pose < reached.size(); ++pose) {
            const Space there = giant.carried(giant.crystals[at].at, first_pose, id_at<Pose>(pose));
            in_reach = in_reach || reached[pose].contains(there);
        }
        if (!in_reach) beyond.push_back(at);
    }
    return beyond;
}

}  // namespace gamenight::wilds
