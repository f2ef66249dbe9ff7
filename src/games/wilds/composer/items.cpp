#include "games/wilds/composer/items.hpp"

#include "games/wilds/composer/outlook.hpp"
#include "games/wilds/text/notation.hpp"
#include "games/wilds/text/wording.hpp"

#include <utility>

namespace gamenight::wilds {

namespace {

std::string brief_of(const Steps& steps, const text::Words& words) {
    std::vector<std::string> effects;
    effects.reserve(steps.size());
    bool was_for_all = false;
    for (const Step& step : steps) {
        const bool begins_for_all = !std::exchange(was_for_all, step.who == Who::all) && step.who == Who::all;
        effects.push_back(begins_for_all ? words("wilds.brief.for-all", {{"what", summarise(step, words)}})
                                         : summarise(step, words));
    }
    const auto guarded =
        std::ranges::find_if(steps, [](const Step& step) { return step.condition != Condition::always; });
    if (guarded == steps.end()) return text::join(effects, ", ");
    // One condition on all of it fits. Anything more is left to the large card.
    const bool is_simple = std::ranges::count(steps, guarded->condition, &Step::condition) == std::ssize(steps);
    return words(
        is_simple ? "wilds.brief.if." + std::string(word_for(condition_words, guarded->condition)) : "wilds.brief.if",
        {{"what", text::join(effects, ", ")}});
}

}  // namespace

Item item_of(const Skill& skill, const text::Words& words) {
    return {.name = words(skill.name),
            .text = describe(skill.steps, words),
            .picture = path("wilds/skills", skill.id),
            .is_painting = true,
            .kind = words("wilds.kind.skill", {{"n", skill.ap}}),
            .ap = skill.ap,
            .protects = skill.protects,
            .brief = brief_of(skill.steps, words),
            .footnote = describe(skill.protects, words)};
}

Item item_of(const Content& content, SkillId card, ClassId holder, const text::Words& words) {
    Item item = item_of(content.skills[card], words);
    const std::optional<TerrainId> token = content.classes[holder].token;
    const Steps& steps = content.skills[card].steps;
    if (!token || std::ranges::count(steps, Effect::place, &Step::effect) == 0) return item;
    item.text = describe(steps, words, words(content.terrain[*token].name));
    item.footnote += (item.footnote.empty() ? "" : " ") + describe_token(content.terrain[*token], words);
    return item;
}

Item item_of(const Mushroom& mushroom, const text::Words& words) {
    return {.name = words(mushroom.name),
            .text = describe(mushroom.steps, words),
            .picture = path("wilds/mushrooms", mushroom.id),
            .kind = words("wilds.kind.mushroom"),
            .plain_picture = "wilds/pieces/mushroom"};
}

Item item_of(const Injury& injury, const text::Words& words) {
    return {.name = words(injury.name),
            .text = describe(injury, words),
            .picture = path("wilds/injuries", injury.id),
            .kind = words("wilds.kind.injury"),
            .plain_picture = "icons/bandage"};
}

Item ability_item(const Character& character, const text::Words& words) {
    return {.name = words(character.ability->name),
            .text = describe(*character.ability, words),
            .picture = path("wilds/figures", character.id),
            .kind = words("wilds.kind.ability")};
}

Item item_for(const TableView& table, const Holding& holding) {
    const Climber& climber = table.view.climber(holding.seat);
    switch (holding.kind) {
        case Holding::Kind::skill:
            return item_of(table.content(), climber.hand[holding.at], climber.climber_class, table.words);
        case Holding::Kind::ability: return ability_item(table.character(holding.seat), table.words);
        case Holding::Kind::mushroom:
            return item_of(table.content().mushrooms[climber.mushrooms[holding.at]], table.words);
        case Holding::Kind::injury: return item_of(table.content().injuries[climber.injuries[holding.at]], table.words);
        case Holding::Kind::figure: break;
    }
    return {
        .name = table.name(holding.seat),
        .text = table.words("wilds.track-state",
                            {{"damage", climber.damage}, {"blight", climber.blight}, {"n", count_of(climber.deck)}}),
        .picture = path("wilds/portraits", table.character(holding.seat).id),
        .kind = table.words(table.character(holding.seat).name) + " · " +
                table.words(table.content().classes[climber.climber_class].name),
        .footnote = climber.at ? describe_space(table, *climber.at) : ""};
}

std::string plain_picture_of(const Terrain& terrain) {
    return path("wilds/terrain", terrain.air                ? "air"
                                 : terrain.ledge            ? "ledge"
                                 : terrain.on_enter.empty() ? "hold"
                                                            : "thorns");
}

std::string pose_picture(const Table& table) {
    const std::string first = path("wilds/giants", table.giant().id);
    return table.pose == first_pose ? first : first + '-' + std::to_string(index(table.pose) + 1);
}

}  // namespace gamenight::wilds
