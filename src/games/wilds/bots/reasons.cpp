#include "games/wilds/bots/reasons.hpp"

#include <algorithm>

#include "games/wilds/rules/climber.hpp"
#include "games/wilds/rules/routes.hpp"
#include "games/wilds/rules/skills.hpp"

namespace gamenight::wilds::ai {

using sim::Reason;

namespace {

const Localised* revealed_threat(const Table& table) {
    return table.threat_is_revealed() ? &table.giant().threats[table.threats[0].id].name : nullptr;
}

Reason why_travel(const Table& table, Seat seat, const Table& goal) {
    const Climber& now = table.climber(seat);
    const Climber& then = goal.climber(seat);
    if (goal.crystals != table.crystals) return {"wilds.why.reach-crystal"};
    if (lines_hitting(goal, seat).size() < lines_hitting(table, seat).size()) {
        return {"wilds.why.dodge", revealed_threat(table)};
    }
    if (then.discard.empty() && !now.discard.empty()) return {"wilds.why.reach-ledge"};
    if (goal.sites.size() < table.sites.size()) return {"wilds.why.reach-mushroom"};
    return {"wilds.why.travel"};
}

Reason why_activate(const Table& table, const Move& move) {
    if (move.items.empty()) return {"wilds.why.empty-hand", nullptr, ap_for(table, move.seat, std::nullopt)};
    const SkillId card = table.climber(move.seat).hand[move.items[0]];
    const Skill& skill = table.content->skills[card];
    const bool shields = std::ranges::any_of(lines_hitting(table, move.seat), [&](const Step& line) {
        return (line.effect == Effect::damage && skill.protects.damage) ||
               (line.effect == Effect::lose_grip && skill.protects.grip);
    });
    return {shields ? "wilds.why.activate-shield" : "wilds.why.activate", &skill.name, ap_for(table, move.seat, card)};
}

Reason why_strike(const Table& table, const Move& move) {
    const int left = table.crystals[*table.crystal_at(*table.climber(move.seat).at)].value - move.amount;
    if (left > 0) return {"wilds.why.strike", nullptr, left};
    return {table.crystals.size() == 1 ? "wilds.why.win" : "wilds.why.break"};
}

const Localised& name_of_used(const Table& table, const Move& move) {
    const Climber& climber = table.climber(move.seat);
    if (move.verb == Verb::ability) return table.ability(move.seat)->name;
    if (move.verb == Verb::skill) return table.content->skills[climber.hand[move.items[0]]].name;
    return table.content->mushrooms[climber.mushrooms[move.items[0]]].name;
}

/// A skill, an ability or a mushroom is used for its first step that does some good.
std::string_view why_use(const Table& table, const Move& move) {
    const bool is_for_another = std::ranges::any_of(move.arguments, [&](const Argument& argument) {
        return std::holds_alternative<Seat>(argument) && std::get<Seat>(argument) != move.seat;
    });
    if (is_for_another) return "wilds.why.use-help";
    for (const Step& step : steps_of(table, move)) {
        if (!meets(table, move.seat, step.condition)) continue;
        switch (facts_of(step.effect).purpose) {
            case Purpose::move: return table.climber(move.seat).falling ? "wilds.why.use-catch" : "wilds.why.use-move";
            case Purpose::strike: return "wilds.why.use-strike";
            case Purpose::heal: return "wilds.why.use-heal";
            case Purpose::grip: return "wilds.why.use-grip";
            case Purpose::protect: return "wilds.why.use-protect";
            case Purpose::points: return "wilds.why.use-ap";
            case Purpose::prepare: return "wilds.why.use-prepare";
            case Purpose::lasting_harm:
            case Purpose::harm:
            case Purpose::cover:
            case Purpose::board:
            case Purpose::other: break;
        }
    }
    return "wilds.why.use-prepare";
}

}  // namespace

Reason reason_for(const Table& table, const Move& move, const Table& goal) {
    switch (move.verb) {
        case Verb::start: return {"wilds.why.start"};
        case Verb::activate: return why_activate(table, move);
        case Verb::climb:
        case Verb::jump:
        case Verb::glide: return why_travel(table, move.seat, goal);
        case Verb::strike: return why_strike(table, move);
        case Verb::rest: return {"wilds.why.rest", nullptr, static_cast<int>(table.climber(move.seat).discard.size())};
        case Verb::mend: return {"wilds.why.mend"};
        case Verb::end: return {.phrase = table.ap == 0 ? "wilds.why.end-spent" : "wilds.why.end", .is_routine = true};
        case Verb::refill:
            if (move.items.empty()) return {.phrase = "wilds.why.keep", .is_routine = true};
            return {"wilds.why.swap", nullptr, static_cast<int>(move.items.size()), true};
        case Verb::refill_all: return {.phrase = "wilds.why.last-card", .is_routine = true};
        case Verb::fall: return {move.to ? "wilds.why.fall-on" : "wilds.why.fall"};
        case Verb::let_go: return {"wilds.why.let-go"};
        case Verb::pick: return {"wilds.why.pick"};
        case Verb::throw_mushroom: return {"wilds.why.throw", &name_of_used(table, move)};
        case Verb::skill:
        case Verb::ability:
        case Verb::eat: break;
    }
    return {why_use(table, move), &name_of_used(table, move)};
}

}  // namespace gamenight::wilds::ai
