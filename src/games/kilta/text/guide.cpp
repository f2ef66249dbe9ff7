#include "games/kilta/text/guide.hpp"

namespace gamenight::kilta {

namespace {

std::string_view rule_behind(const CardMoved& moved) {
    if (moved.to.zone == Zone::waiting) return "kilta.guide.waiting";
    if (moved.to.zone == Zone::reserve) return "kilta.guide.reserve";
    if (moved.from.zone == Zone::junk_pile) return "kilta.guide.junk";
    if (moved.from.zone == Zone::stall) return "kilta.guide.swap";
    return moved.from.zone == Zone::bin && moved.to.zone == Zone::hand ? "kilta.guide.bin" : "";
}

}  // namespace

std::vector<std::string_view> rules_arising_in(const Table& table, std::span<const Event> events) {
    using Rule = std::string_view;
    const Overloaded rule_of{
        [](const TurnBegan&) { return Rule("kilta.guide.secrets"); },
        [](const Shown&) { return Rule("kilta.guide.passives"); },
        [](const Rolled& event) { return Rule(event.die == usual_die ? "kilta.guide.die" : ""); },
        [&](const Counted& event) {
            return Rule(table.content->counter(event.counter).is_money ? "kilta.guide.money" : "");
        },
        [](const Triggered&) { return Rule("kilta.guide.triggers"); },
        [](const Copied&) { return Rule("kilta.guide.copying"); },
        [](const Played& event) { return Rule(event.targets.empty() ? "" : "kilta.guide.opponents"); },
        [](const Built& event) { return Rule(event.stack + 1 == stacks_to_win ? "kilta.guide.last-stack" : ""); },
        [](const Shuffled& event) {
            return Rule(event.is_as_it_was                     ? ""
                        : event.pile.zone == Zone::deck        ? "kilta.guide.shuffle"
                        : event.pile.zone == Zone::market_deck ? "kilta.guide.market-deck"
                                                               : "");
        },
        [](const CardMoved& event) { return rule_behind(event); },
        [](const auto&) { return Rule(); }};
    std::vector<Rule> rules;
    for (const Event& event : events) rules.push_back(std::visit(rule_of, event));

    if (table.question == Question::action && table.mover().hand.size() > base_hand_size)
        rules.emplace_back("kilta.guide.large-hand");
    std::erase(rules, "");
    return rules;
}

}  // namespace gamenight::kilta
