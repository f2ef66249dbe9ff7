#include "games/wilds/rules/giant.hpp"

namespace gamenight::wilds {

std::vector<Space> Giant::spaces() const {
    std::vector<Space> all;
    all.reserve(index_of(space_at(0, rows)));
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) all.push_back(space_at(column, row));
    }
    return all;
}

std::vector<Space> Giant::starting_spaces() const {
    std::vector<Space> all = starts;
    for (int column = 0; starts.empty() && column < columns; ++column) all.push_back(space_at(column, 0));
    return all;
}

Space Giant::carried(Space space, Pose from, Pose to) const {
    if (from == to) return space;
    for (const Limb& limb : limbs) {
        const Offset shift = limb.shifts[index(from)].by;
        const Space printed = limb.flipped(space.shifted(-shift.right, -shift.up), from);
        if (contains(printed) && limb.spaces.contains(printed)) return limb.in_pose(printed, to);
    }
    return space;
}

std::vector<Crystal> Giant::crystals_in(Pose pose) const {
    std::vector<Crystal> placed = crystals;
    for (Crystal& crystal : placed) crystal.at = carried(crystal.at, first_pose, pose);
    return placed;
}

std::optional<Space> Giant::passage_from(Space space) const {
    for (const auto& [one, other] : passages) {
        if (space == one) return other;
        if (space == other) return one;
    }
    return std::nullopt;
}

}  // namespace gamenight::wilds
