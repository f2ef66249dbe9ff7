#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstdlib>

#include "core/ids.hpp"

namespace gamenight::wilds {

enum class TerrainId : std::uint8_t {};
enum class SkillId : std::uint16_t {};
enum class CharacterId : std::uint16_t {};
enum class ClassId : std::uint16_t {};
enum class MushroomId : std::uint8_t {};
enum class InjuryId : std::uint8_t {};
enum class GiantId : std::uint16_t {};
enum class MutationId : std::uint16_t {};
enum class ThreatId : std::uint8_t {};  // among its giant's

/// How a giant holds its limbs.
enum class Pose : std::uint8_t {};
inline constexpr Pose first_pose{};

/// In a view, a mushroom that lies face down.
inline constexpr MushroomId hidden_mushroom{255};

// Capacities. A climber has 10 cards, and Otso has 7 crystals and 3 mushrooms.
inline constexpr int max_side = 26;
inline constexpr std::size_t max_cards = 30;  // of one climber
inline constexpr std::size_t max_crystals = 32;
inline constexpr std::size_t max_sites = 24;
inline constexpr std::size_t max_carried = 8;
inline constexpr std::size_t max_injuries = 40;
inline constexpr std::size_t max_threats = 12;
inline constexpr std::size_t max_steps = 8;  // of one skill, space or threat
inline constexpr std::size_t max_poses = 8;
inline constexpr std::size_t max_limbs = 32;
inline constexpr std::size_t max_passages = 12;
inline constexpr std::size_t max_mutations = 16;  // in one climb
inline constexpr std::size_t tokens_of_a_class = 3;
inline constexpr int max_noise = 9;
inline constexpr int max_complexity = 5;
inline constexpr int max_crystal_value = 6;
inline constexpr int max_amount = 30;  // any number in a step or a rule

/// Counted from 0, from the left and from the ground.
struct Space {
    std::int8_t column = 0;
    std::int8_t row = 0;

    constexpr Space shifted(int right, int up) const {
        return {static_cast<std::int8_t>(column + right), static_cast<std::int8_t>(row + up)};
    }
    auto operator<=>(const Space&) const = default;
};

constexpr Space space_at(int column, int row) {
    return Space{}.shifted(column, row);
}

struct Offset {
    int right = 0;
    int up = 0;
};

constexpr Space operator+(Space space, Offset offset) {
    return space.shifted(offset.right, offset.up);
}

/// In orthogonal steps.
inline int distance(Space a, Space b) {
    return std::abs(a.column - b.column) + std::abs(a.row - b.row);
}

class SpaceSet {
public:
    void add(Space space) { rows_[row(space)] |= bit(space); }
    void remove(Space space) { rows_[row(space)] &= ~bit(space); }
    bool contains(Space space) const { return (rows_[row(space)] & bit(space)) != 0; }
    bool operator==(const SpaceSet&) const = default;

private:
    static std::size_t row(Space space) { return static_cast<std::uint8_t>(space.row); }
    static std::uint32_t bit(Space space) { return 1U << static_cast<std::uint8_t>(space.column); }

    std::array<std::uint32_t, max_side> rows_{};
};

enum class Action : std::uint8_t { climb, jump, glide, strike, rest, mend };
inline constexpr std::size_t action_count = 6;

enum class Difficulty : std::uint8_t { easy, normal, hard, expert };
inline constexpr std::array difficulties{Difficulty::easy, Difficulty::normal, Difficulty::hard, Difficulty::expert};

}  // namespace gamenight::wilds
