#pragma once

#include <vector>

#include "games/wilds/rules/state.hpp"

namespace gamenight::wilds::ai {

/// The bots' one currency: a hundredth of an action point. Whole numbers make every machine choose alike.
using Points = int;
inline constexpr Points one_ap = 100;

/// What the cheapest way across a giant costs an unhurt climber, the harm of the spaces on it included.
class Atlas {
public:
    explicit Atlas(const Table& table);

    /// False once the board has changed.
    bool is_of(const Table& table) const {
        return giant_ == &table.giant() && pose_ == table.pose && covered_ == table.covered && tokens_ == table.tokens;
    }

    /// Where something on a later table was, before the limbs moved.
    Space charted(const Table& table, Space space) const {
        return table.pose == pose_ ? space : giant_->carried(space, table.pose, pose_);
    }
    std::size_t index_of(Space space) const { return giant_->index_of(space); }

    /// Where only a skill could get, it is `far`.
    Points between(Space from, Space to) { return costs_to(to)[index_of(from)]; }
    /// The same from every space. It holds as long as the atlas.
    const std::vector<Points>& costs_to(Space to);
    Points to_ledge(Space from) const { return to_ledge_[giant_->index_of(from)]; }

    /// What entering a space is as bad as.
    Points toll(Space space) const { return tolls_[giant_->index_of(space)]; }

    static constexpr Points out_of_reach = 100 * one_ap;

private:
    using Costs = std::vector<Points>;  // by space

    struct Approach {
        std::size_t from;
        Points cost;
    };

    void add_ways_from(const Table& table, Space from);
    Costs costs_to_any(const std::vector<Space>& goals) const;

    const Giant* giant_;
    Pose pose_;
    SpaceSet covered_;
    Tokens tokens_;
    Costs tolls_;
    std::vector<std::vector<Approach>> approaches_;  // by the space that they lead to
    std::vector<Costs> to_space_;                    // each is empty until it is asked for
    Costs to_ledge_;
};

}  // namespace gamenight::wilds::ai
