#include "games/wilds/bots/fingerprint.hpp"

#include <bit>

namespace gamenight::wilds::ai {

namespace {

struct Hash {
    static constexpr std::uint64_t golden_ratio = 0x9E3779B97F4A7C15U;

    void mix(auto... bytes) {
        std::uint64_t word = 0;
        ((word = word << 8U | static_cast<std::uint8_t>(bytes)), ...);
        value = (std::rotl(value, 23) ^ word) * golden_ratio;
    }
    void mix_unordered(const auto& ids) {
        for (const auto id : ids) value += std::rotl(golden_ratio * (index(id) + 1), static_cast<int>(id));
    }

    std::uint64_t value = 0;
};

}  // namespace

std::uint64_t fingerprint(const Table& table) {
    Hash hash;
    const std::size_t slot = index(table.slot.value_or(SkillId{}));
    hash.mix(slot >> 8U, table.ap, table.phase, slot, table.sites.size(), table.crystals.size(), table.pose);
    for (const Token& token : table.tokens) hash.mix(token.at.column, token.at.row, token.owner);
    for (const Crystal& crystal : table.crystals) hash.mix(crystal.at.column, crystal.at.row, crystal.value);
    for (const Climber& climber : table.climbers) {
        const Space at = climber.at.value_or(Space{});
        hash.mix_unordered(climber.hand);
        hash.mix(at.column, at.row, climber.damage, climber.blight, climber.deck.size(), climber.injuries.size(),
                 climber.noise);
        hash.mix_unordered(climber.mushrooms);
        hash.mix(climber.protection.damage, climber.protection.grip, climber.focused, climber.ability_used,
                 climber.falling);
    }
    return hash.value;
}

std::uint64_t fingerprint_of_means(const Table& table) {
    Hash hash;
    const std::size_t slot = index(table.slot.value_or(SkillId{}));
    hash.mix(slot >> 8U, slot, table.ap);
    for (const Climber& climber : table.climbers) {
        hash.mix_unordered(climber.hand);
        hash.mix(climber.mushrooms.size(), climber.ability_used, climber.falling);
    }
    return hash.value;
}

}  // namespace gamenight::wilds::ai
