#include "games/wilds/bots/fingerprint.hpp"

#include <bit>

namespace gamenight::wilds::ai {

std::uint64_t fingerprint(const Table& table) {
    constexpr std::uint64_t golden_ratio = 0x9E3779B97F4A7C15U;
    std::uint64_t hash = 0;
    const auto mix = [&](auto... bytes) {
        std::uint64_t word = 0;
        ((word = word << 8U | static_cast<std::uint8_t>(bytes)), ...);
        hash = (std::rotl(hash, 23) ^ word) * golden_ratio;
    };
    const auto mix_unordered = [&](const auto& ids) {
        std::uint64_t sum = 0;
        for (const auto id : ids) sum += std::rotl(golden_ratio * (index(id) + 1), static_cast<int>(id));
        hash += sum;
    };
    const std::size_t slot = index(table.slot.value_or(SkillId{}));
    mix(slot >> 8U, table.ap, table.phase, slot, table.sites.size(), table.crystals.size(), table.pose);
    for (const Crystal& crystal : table.crystals) mix(crystal.at.column, crystal.at.row, crystal.value);
    for (const Climber& climber : table.climbers) {
        const Space at = climber.at.value_or(Space{});
        mix_unordered(climber.hand);
        mix(at.column, at.row, climber.damage, climber.blight, climber.deck.size(), climber.injuries.size());
        mix_unordered(climber.mushrooms);
        mix(climber.protection.damage, climber.protection.grip, climber.focused, climber.ability_used, climber.falling);
    }
    return hash;
}

}  // namespace gamenight::wilds::ai
