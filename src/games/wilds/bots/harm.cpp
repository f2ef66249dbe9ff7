#include "games/wilds/bots/harm.hpp"

#include <algorithm>

namespace gamenight::wilds {

namespace {

constexpr std::string_view own_doing = "wilds.defeat.own-doing";

}  // namespace

std::vector<Hit> hits_in(const Table& table, const Events& events) {
    using sim::Reason;
    const Content& content = *table.content;
    const auto by = [](const Localised& name) { return Reason{own_doing, &name}; };
    std::vector<Hit> hits;

    Reason source{"wilds.defeat.fall"};
    bool has_struck = false;
    for (const Event& event : events) {
        const Overloaded note{
            [&](const ThreatResolved& resolved) {
                source = {resolved.threat.enraged ? "wilds.defeat.enraged-threat" : "wilds.defeat.threat",
                          &table.giant().threats[resolved.threat.id].name};
            },
            [&](const Triggered& triggered) {
                source = {"wilds.defeat.giant",
                          triggered.mutation ? &content.mutations[*triggered.mutation].name : &table.giant().name};
            },
            [&](const Met& met) {
                source = {"wilds.defeat.terrain", &content.terrain[met.kind].name};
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
                const auto amount = static_cast<std::size_t>(affected.n);
                if (affected.effect == Effect::damage) hits.push_back({affected.seat, source, {.damage = amount}});
                if (affected.effect == Effect::blight)
                    hits.push_back(
                        {affected.seat, has_struck ? Reason{"wilds.defeat.crystal"} : source, {.blight = amount}});
            },
            [&](const Defeated& defeated) {
                hits.push_back({defeated.seat, hits.empty() ? source : hits.back().source, {}, true});
            },
            [](const auto&) {}};
        std::visit(note, event);
        has_struck = std::holds_alternative<Struck>(event);
    }
    return hits;
}

std::optional<sim::Reason> cause_of_defeat(const Table& table, const Events& events) {
    const std::vector<Hit> hits = hits_in(table, events);
    const auto last_blow = std::ranges::find_if(hits, &Hit::defeats);
    return last_blow == hits.end() ? std::nullopt : std::optional(last_blow->source);
}

bool is_own_doing(const sim::Reason& source) {
    return source.phrase == own_doing;
}

}  // namespace gamenight::wilds
