// The one language of terrain, skills, abilities, mushrooms, threats and a giant's triggers.
#pragma once

#include <memory>
#include <vector>

#include "core/localised.hpp"
#include "games/wilds/rules/types.hpp"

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
    shoot,   // a strike from a distance
    pull,    // the target comes to the user
    join,    // the user goes to the target
    manual,  // the players do what its text says
    // These change the board, and have no target.
    spread,
    clear,
    rise,
    ebb,
    move_limbs,
    regrow,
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

/// What must be true of a step's target, or the step is skipped.
enum class Condition : std::uint8_t {
    always,
    falling,
    focused,
    hurt,  // at least half of the track is filled
    on_ledge,
    off_ledge,
    covered,  // on a space that the giant's cover has reached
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
    bool asks_for_space() const { return effect == Effect::leap || effect == Effect::shoot; }
    bool has_range() const { return asks_for_climber() || effect == Effect::shoot; }
};

using Steps = std::vector<Step>;

constexpr bool has_amount(Effect effect) {
    return effect != Effect::focus && effect != Effect::protect && effect != Effect::pull && effect != Effect::join &&
           effect != Effect::move_limbs && effect != Effect::manual;
}

constexpr bool changes_board(Effect effect) {
    return effect >= Effect::spread;
}

/// The number in a skill that a focus raises.
struct Focus {
    enum class Field : std::uint8_t { amount, range };

    std::uint8_t step = 0;
    Field field = Field::amount;

    bool operator==(const Focus&) const = default;
};

}  // namespace gamenight::wilds
