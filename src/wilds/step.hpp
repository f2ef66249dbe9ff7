// The one language of terrain, skills, abilities, mushrooms, threats and set-up.
#pragma once

#include <vector>

#include "wilds/types.hpp"

namespace gamenight::wilds {

enum class Effect : std::uint8_t {
    damage,
    blight,
    lose_grip,
    injure,
    heal,
    cleanse,
    cure,
    regain_grip,
    focus,
    protect,
    draw,
    gain_ap,
    leap,
    strike,
    push,
};

enum class Who : std::uint8_t {
    self,
    ally,    // another climber within range, or a lone climber
    anyone,  // self or another, within range
    same,    // whoever was chosen last
    active,
    marked,
    all,
    highest,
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

    bool asks_for_climber() const { return who == Who::ally || who == Who::anyone; }
    bool asks_for_space() const { return effect == Effect::leap; }
};

using Steps = std::vector<Step>;

constexpr bool has_amount(Effect effect) {
    return effect != Effect::focus && effect != Effect::protect;
}

/// The number in a skill that a focus raises.
struct Focus {
    enum class Field : std::uint8_t { amount, range };

    std::uint8_t step = 0;
    Field field = Field::amount;

    bool operator==(const Focus&) const = default;
};

}  // namespace gamenight::wilds
