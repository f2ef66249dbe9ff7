#include "games/wilds/rules/manual_steps.hpp"

#include <algorithm>

namespace gamenight::wilds {
namespace {

bool has_terrain(const Giant& giant, TerrainId terrain) {
    const auto shows_it = [&](const Giant::Map& map) { return std::ranges::find(map, terrain) != map.end(); };
    return giant.cover == terrain || (giant.pursuer && giant.pursuer->kind == terrain) ||
           std::ranges::any_of(giant.maps, shows_it);
}

}  // namespace

std::vector<ManualStep> manual_steps(const Table& table) {
    const Content& content = *table.content;
    const Giant& giant = table.giant();
    std::vector<ManualStep> found;
    const auto search = [&](const Localised& owner, const Steps& steps) {
        for (const Step& step : steps) {
            if (step.text && std::ranges::count(found, step.text.get(), &ManualStep::text) == 0)
                found.push_back({&owner, step.text.get()});
        }
    };
    for (const Climber& climber : table.climbers) {
        if (const auto token = content.classes[climber.climber_class].token)
            search(content.terrain[*token].name, content.terrain[*token].on_enter);
        if (const auto& ability = content.characters[climber.character].ability) search(ability->name, ability->steps);
        for (const Cards* pile : {&climber.hand, &climber.deck, &climber.discard}) {
            for (const SkillId card : *pile) search(content.skills[card].name, content.skills[card].steps);
        }
    }
    if (table.slot) search(content.skills[*table.slot].name, content.skills[*table.slot].steps);
    for (const Mushroom& mushroom : content.mushrooms) search(mushroom.name, mushroom.steps);
    for (const TerrainId id : content.terrain.ids()) {
        if (has_terrain(giant, id)) search(content.terrain[id].name, content.terrain[id].on_enter);
    }
    for (const Threat& threat : giant.threats) {
        search(threat.name, threat.calm.steps);
        search(threat.name, threat.enraged.steps);
    }
    for (const Steps& steps : giant.triggers) search(giant.name, steps);
    for (const MutationId id : table.mutations) {
        for (const Steps& steps : content.mutations[id].triggers) search(content.mutations[id].name, steps);
    }
    return found;
}

}  // namespace gamenight::wilds
