#include "formats/wilds_steps.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "text/wilds_notation.hpp"

namespace gamenight::formats {
namespace {

using wilds::Effect;
using wilds::Who;

bool involves_two(Effect effect) {
    return effect == Effect::pull || effect == Effect::join;
}

/// These need a choice or can be refused, so only a climber can use them, on one target.
bool needs_a_player(Effect effect) {
    return effect == Effect::leap || effect == Effect::strike || effect == Effect::gain_ap || effect == Effect::shoot ||
           involves_two(effect);
}

bool may_have(StepOwner owner, Effect effect) {
    if (effect == Effect::clear) return owner == StepOwner::crystal_broken;
    if (changes_board(effect)) return owner >= StepOwner::threat;
    if (owner == StepOwner::climber) return true;
    // Nobody is at the table yet to read it.
    if (effect == Effect::manual) return owner != StepOwner::setup;
    // A position holds no protection, so the next save would lose it.
    if (effect == Effect::protect) return owner != StepOwner::setup && owner != StepOwner::round_end;
    // A space that pushed could push for ever, and at set-up nobody is on the board.
    if (effect == Effect::push) return owner != StepOwner::terrain && owner != StepOwner::setup;
    return !needs_a_player(effect);
}

bool may_target(StepOwner owner, const wilds::Step& step) {
    if (step.effect == Effect::shoot) return step.who == Who::self;
    if (step.who == Who::all && needs_a_player(step.effect)) return false;
    if (step.who == Who::self && involves_two(step.effect)) return false;
    switch (owner) {
        case StepOwner::terrain: return step.who == Who::self;
        case StepOwner::climber: return step.who != Who::marked && step.who != Who::highest;
        case StepOwner::threat: return step.who >= Who::active;
        case StepOwner::setup: return step.who == Who::all || step.who == Who::active;
        default: break;
    }
    if (step.who == Who::self) return owner == StepOwner::crystal_broken;
    return step.who >= Who::active && step.who != Who::marked;
}

Who usual_target(StepOwner owner) {
    if (owner == StepOwner::threat || owner == StepOwner::after_threat) return Who::active;
    return owner == StepOwner::setup || owner == StepOwner::round_end ? Who::all : Who::self;
}

/// What the step needs of its giant and does not find, if anything.
std::string_view lack_in(const wilds::Giant* giant, const wilds::Step& step) {
    const bool needs_cover =
        (step.effect >= Effect::spread && step.effect <= Effect::ebb) || step.condition == wilds::Condition::covered;
    if (needs_cover && (giant == nullptr || !giant->cover)) return "this needs a giant with a \"cover\"";
    if (giant == nullptr) return {};
    if (step.effect == Effect::spread && !giant->limbs.empty())
        return "a cover cannot spread on a giant with \"limbs\"";
    if (step.effect == Effect::move_limbs && giant->limbs.empty()) return "the giant has no \"limbs\"";
    if (step.effect == Effect::regrow && std::ranges::none_of(giant->crystals, &wilds::Crystal::regrows))
        return "no crystal \"regrows\"";
    return {};
}

wilds::Step read_step(const Field& field, StepOwner owner) {
    field.only({"do", "n", "who", "range", "from", "toward", "if", "text"});
    wilds::Step step{.effect = field["do"].one_of(text::wilds_effects)};
    const auto applies = [&](std::string_view key, bool needed) {
        if (!needed && field[key].present()) field[key].fault("means nothing in this step");
        return needed;
    };
    const bool has_target = !changes_board(step.effect) && step.effect != Effect::manual;
    if (applies("who", has_target)) step.who = field["who"].one_of(text::wilds_whos, usual_target(owner));
    if (applies("if", has_target && owner != StepOwner::terrain && owner != StepOwner::setup)) {
        step.condition = field["if"].one_of(text::wilds_conditions, wilds::Condition::always);
    }
    if (applies("n", has_amount(step.effect))) step.n = field["n"].integer(1, wilds::max_amount);
    if (applies("range", step.has_range())) step.range = field["range"].integer(0, 2 * wilds::max_side);
    if (applies("from", step.effect == Effect::protect)) step.from = read_protection(field["from"]);
    if (applies("toward", step.effect == Effect::push)) step.toward = field["toward"].one_of(text::wilds_directions);
    if (applies("text", step.effect == Effect::manual))
        step.text = std::make_shared<const Localised>(field["text"].localised());

    if (!may_have(owner, step.effect)) field["do"].fault("this step cannot be used here");
    if (has_target && !may_target(owner, step)) field["who"].fault("this target cannot be used here");
    return step;
}

bool may_ask_for_space(const wilds::Step& step) {
    return step.asks_for_space() && step.condition != wilds::Condition::always;
}

/// The most answers that the step's questions can have, with a focus on it.
std::int64_t choices_in(const wilds::Step& step) {
    const auto climbers = static_cast<std::int64_t>(step.asks_for_climber() ? max_seats : 1);
    if (step.effect == Effect::shoot) return wilds::max_crystals;
    if (step.effect != Effect::leap) return climbers;
    return climbers * std::min(2 * (step.n + 1) * (step.n + 2), wilds::max_side * wilds::max_side);
}

/// Whether a card can be played at all is found by trying its choices, which multiply.
void limit_choices(const Field& list, const wilds::Steps& steps) {
    constexpr std::int64_t most = 20'000;
    std::int64_t choices = 1;
    for (const wilds::Step& step : steps) choices = std::min(choices * choices_in(step), most + 1);
    if (choices > most)
        list.fault(
            fmt::format("these steps can be aimed in more than {} ways; use fewer or shorter leaps and shots", most));
}

}  // namespace

wilds::Protection read_protection(const Field& field) {
    constexpr auto harms =
        std::to_array<text::Spelling<wilds::Protection>>({{"damage", {.damage = true}}, {"grip", {.grip = true}}});
    return field.one_of(harms);
}

wilds::Steps read_steps(const Field& list, StepOwner owner, const wilds::Giant* giant) {
    wilds::Steps steps;
    for (const Field& field : list.items(wilds::max_steps)) {
        const wilds::Step step = read_step(field, owner);
        if (step.who == Who::same && std::ranges::none_of(steps, &wilds::Step::asks_for_climber)) {
            field["who"].fault("no earlier step chooses a climber");
        }
        // In the notation `p2` is a seat and a space, and only its place among the arguments tells which.
        if (step.asks_for_climber() && std::ranges::any_of(steps, may_ask_for_space)) {
            field["who"].fault(
                "a climber cannot be chosen after a step that asks for a space only \"if\" something holds");
        }
        if (const std::string_view lack = lack_in(giant, step); !lack.empty()) field.fault(lack);
        steps.push_back(step);
    }
    limit_choices(list, steps);
    return steps;
}

}  // namespace gamenight::formats
