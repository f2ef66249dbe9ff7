#include "games/wilds/bots/defeat.hpp"

namespace gamenight::wilds::ai {

using sim::Reason;

std::optional<Reason> cause_of_defeat(const Table& table, const Events& events) {
    const Content& content = *table.content;
    const auto by = [](const Localised& name) { return Reason{"wilds.defeat.own-doing", &name}; };
    Reason source{};
    Reason blow{};
    bool has_struck = false;
    for (const Event& event : events) {
        if (std::holds_alternative<Defeated>(event)) return blow;
        const Overloaded note{
            [&](const ThreatResolved& resolved) {
                source = {resolved.threat.enraged ? "wilds.defeat.enraged-threat" : "wilds.defeat.threat",
                          &table.giant().threats[resolved.threat.id].name};
            },
            [&](const Triggered&) {
                source = {"wilds.defeat.giant", &table.giant().name};
            },
            [&](const Moved& moved) {
                const Terrain& terrain = table.terrain(moved.to);
                if (moved.how == Travel::fall) {
                    source = {"wilds.defeat.fall"};
                } else if (moved.how != Travel::push && moved.how != Travel::ride && !terrain.on_enter.empty()) {
                    source = {"wilds.defeat.terrain", &terrain.name};
                }
            },
            [&](const SkillPlayed& played) { source = by(content.skills[played.skill].name); },
            [&](const AbilityUsed& used) { source = by(table.ability(used.seat)->name); },
            [&](const MushroomEaten& eaten) { source = by(content.mushrooms[eaten.mushroom].name); },
            [&](const Affected& affected) {
                blow = has_struck && affected.effect == Effect::blight ? Reason{"wilds.defeat.crystal"} : source;
            },
            [](const auto&) {}};
        std::visit(note, event);
        has_struck = std::holds_alternative<Struck>(event);
    }
    return std::nullopt;
}

}  // namespace gamenight::wilds::ai
