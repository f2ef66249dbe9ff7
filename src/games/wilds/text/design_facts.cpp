#include "games/wilds/text/design_facts.hpp"

#include <algorithm>
#include <set>

#include "games/wilds/text/wording.hpp"

namespace gamenight::wilds {

namespace {

std::string copies(std::ptrdiff_t count) {
    return "×" + std::to_string(count) + ", ";
}

DesignFacts deck_facts(const Content& content, const std::vector<SkillId>& deck, const text::Words& words) {
    DesignFacts facts;
    for (const SkillId id : std::set(deck.begin(), deck.end())) {
        const Skill& card = content.skills[id];
        std::vector parts{copies(std::ranges::count(deck, id)) + words("wilds.ap", {{"n", card.ap}}) + '.'};
        if (!card.steps.empty()) parts.push_back(describe(card.steps, words));
        if (card.protects != Protection{}) parts.push_back(describe(card.protects, words));
        facts.push_back({words(card.name), text::join(parts, " ")});
    }
    return facts;
}

std::string side_in_words(const Content& content, const Giant& giant, const ThreatSide& side,
                          const text::Words& words) {
    std::vector<std::string> lines;
    if (side.mark) lines.push_back(describe_marks(side, words));
    for (const Step& line : side.steps) lines.push_back(describe(line, content, giant, words));
    return text::join(lines, " ");
}

}  // namespace

DesignFacts facts_about(const Content& content, const Class& climber_class, const text::Words& words) {
    return deck_facts(content, climber_class.cards, words);
}

DesignFacts facts_about(const Content& content, const Character& character, const text::Words& words) {
    DesignFacts facts = deck_facts(content, character.cards, words);
    if (character.ability) facts.push_back({words(character.ability->name), describe(*character.ability, words)});
    return facts;
}

DesignFacts facts_about(const Content& content, const Giant& giant, const text::Words& words) {
    DesignFacts facts{{words("editor.part.rules"), text::join(describe_rules(content, giant, words), " ")}};
    for (const Threat& threat : giant.threats) {
        facts.push_back(
            {words(threat.name) + " · " + words("wilds.calm"), side_in_words(content, giant, threat.calm, words)});
        facts.push_back({words(threat.name) + " · " + words("wilds.enraged"),
                         side_in_words(content, giant, threat.enraged, words)});
    }
    for (const Crystal& crystal : giant.crystals) {
        facts.push_back({words("editor.crystal") + ' ' + label(crystal.at),
                         std::to_string(crystal.value) + (crystal.blighted ? ", " + words("editor.blighted") : "")});
    }
    for (const Space site : giant.mushroom_sites) facts.push_back({words("editor.site") + ' ' + label(site), ""});
    for (const Space space : giant.spaces())
        facts.push_back({label(space), words(content.terrain[giant.terrain_at(space, first_pose)].name)});
    return facts;
}

DesignFacts facts_about_box(const Content& content, const text::Words& words) {
    DesignFacts facts;
    for (const Mushroom& each : content.mushrooms)
        facts.push_back({words(each.name), copies(each.count) + describe(each.steps, words)});
    for (const Injury& each : content.injuries)
        facts.push_back({words(each.name), copies(each.count) + describe(each, words)});
    return facts;
}

std::vector<std::string> differences(const DesignFacts& then, const DesignFacts& now, const text::Words& words) {
    std::vector<std::string> lines;
    for (const DesignFact& fact : then) {
        if (std::ranges::count(now, fact) > 0) continue;
        const auto present = std::ranges::find(now, fact.name, &DesignFact::name);
        lines.push_back(
            present == now.end()
                ? words("study.version.extra", {{"name", fact.name}})
                : words("study.version.changed", {{"name", fact.name},
                                                  {"then", text::past_common_start(fact.text, present->text, ". ")},
                                                  {"now", text::past_common_start(present->text, fact.text, ". ")}}));
    }
    for (const DesignFact& fact : now) {
        if (std::ranges::count(then, fact.name, &DesignFact::name) == 0)
            lines.push_back(words("study.version.lacks", {{"name", fact.name}}));
    }
    return lines;
}

}  // namespace gamenight::wilds
