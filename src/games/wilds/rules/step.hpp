// The one language of terrain, skills, abilities, mushrooms, threats and a giant's triggers.
#pragma once

#include <memory>
#include <vector>

#include "core/localised.hpp"
#include "games/wilds/rules/effect.hpp"
#include "games/wilds/rules/types.hpp"

namespace gamenight::wilds {

enum class Who : std::uint8_t {
    self,
    ally,    // another climber within range, or a lone climber
    anyone,  // self or another, within range
    same,    // whoever was chosen last
    active,
    marked,
    all,
    highest,
    loudest,  // of those who have made any noise
};

/// What must be true of a step's target, or the step is skipped.
enum class Condition : std::uint8_t {
    always,
    falling,
    focused,
    hurt,  // at least half of the track is filled
    on_ledge,
    off_ledge,
    covered,  // on a space that the giant's cover has reached
    high,     // on the upper half of the map
    on_ground,
};

enum class Direction : std::uint8_t { left, right, up, down };

struct Protection {
    bool damage = false;
    bool grip = false;

    Protection operator|(Protection other) const { return {damage || other.damage, grip || other.grip}; }
    bool operator==(const Protection&) const = default;
};

struct Step {
    Effect effect{};
    int n = 0;  // 0 in a step without an amount
    Who who = Who::self;
    int range = 0;
    Protection from{};
    Direction toward = Direction::down;
    Condition condition = Condition::always;
    std::shared_ptr<const Localised> text{};  // of a manual step

    bool asks_for_climber() const { return who == Who::ally || who == Who::anyone; }
    bool asks_for_space() const { return facts_of(effect).takes(Takes::space); }
    bool has_range() const { return asks_for_climber() || facts_of(effect).takes(Takes::range); }
};

using Steps = std::vector<Step>;

/// The number in a skill that a focus raises.
struct Focus {
    enum class Field : std::uint8_t { amount, range };

    std::uint8_t step = 0;
    Field field = Field::amount;

    bool operator==(const Focus&) const = default;
};

}  // namespace gamenight::wilds
