#include "games/wilds/text/guide.hpp"

#include <algorithm>

namespace gamenight::wilds {

std::vector<std::string_view> rules_arising_in(const Table& table, std::span<const Event> events) {
    using Rule = std::string_view;
    const Overloaded rule_of{
        [](const RoundBegan& event) { return Rule(event.round > 1 ? "wilds.guide.round" : ""); },
        [](const TurnBegan& event) { return Rule(event.threat.enraged ? "wilds.guide.enraged" : ""); },
        [](const Moved& event) { return Rule(event.how == Travel::push ? "wilds.guide.push" : ""); },
        [](const FallBegan&) { return Rule("wilds.guide.falling"); },
        [](const Injured&) { return Rule("wilds.guide.injury"); },
        [](const Triggered&) { return Rule("wilds.guide.giant"); },
        [](const BoardChanged&) { return Rule("wilds.guide.giant"); },
        [](const MushroomPicked&) { return Rule("wilds.guide.mushroom"); },
        [](const Defeated&) { return Rule("wilds.guide.defeat"); },
        [](const auto&) { return Rule(); }};
    std::vector<Rule> rules;
    for (const Event& event : events) rules.push_back(std::visit(rule_of, event));
    const auto add_if = [&](bool is_so, Rule rule) { rules.push_back(is_so ? rule : ""); };
    const Climber& active = table.climber(table.active);
    add_if(table.phase == Phase::placing, table.seat_count() == 1 ? "wilds.guide.solo" : "wilds.guide.together");
    add_if(table.phase == Phase::activating && active.hand.empty(), "wilds.guide.empty-hand");
    add_if(table.phase == Phase::acting, "wilds.guide.discarding");
    add_if(std::ranges::any_of(table.crystals, [&](const Crystal& each) { return table.is_sealed(each); }),
           "wilds.guide.seal");
    std::erase(rules, "");
    return rules;
}

}  // namespace gamenight::wilds
