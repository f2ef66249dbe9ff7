#include "formats/wilds_steps.hpp"

#include <algorithm>

#include "text/wilds_notation.hpp"

namespace gamenight::formats {
namespace {

using wilds::Effect;
using wilds::Who;

/// These need a choice or a condition, so only a climber can use them, on one target.
bool needs_a_player(Effect effect) {
    return effect == Effect::leap || effect == Effect::strike || effect == Effect::gain_ap;
}

bool may_have(StepOwner owner, Effect effect) {
    if (owner == StepOwner::climber) return true;
    // A position holds no protection, so the first save would lose it.
    if (owner == StepOwner::setup && effect == Effect::protect) return false;
    // A space that pushed could push for ever, and at set-up nobody is on the board.
    return !needs_a_player(effect) && (effect != Effect::push || owner == StepOwner::threat);
}

bool may_target(StepOwner owner, Who who) {
    switch (owner) {
        case StepOwner::terrain: return who == Who::self;
        case StepOwner::climber: return who != Who::marked && who != Who::highest;
        case StepOwner::threat: return who >= Who::active;
        case StepOwner::setup: break;
    }
    return who == Who::all || who == Who::active;
}

Who usual_target(StepOwner owner) {
    return owner == StepOwner::threat ? Who::active : owner == StepOwner::setup ? Who::all : Who::self;
}

wilds::Step read_step(const Field& field, StepOwner owner) {
    field.only({"do", "n", "who", "range", "from", "toward"});
    wilds::Step step{.effect = field["do"].one_of(text::wilds_effects),
                     .who = field["who"].one_of(text::wilds_whos, usual_target(owner))};
    const auto applies = [&](std::string_view key, bool needed) {
        if (!needed && field[key].present()) field[key].fault("means nothing in this step");
        return needed;
    };
    if (applies("n", has_amount(step.effect))) step.n = field["n"].integer(1, wilds::max_amount);
    if (applies("range", step.asks_for_climber())) step.range = field["range"].integer(0, 2 * wilds::max_side);
    if (applies("from", step.effect == Effect::protect)) step.from = read_protection(field["from"]);
    if (applies("toward", step.effect == Effect::push)) step.toward = field["toward"].one_of(text::wilds_directions);

    if (!may_have(owner, step.effect)) field["do"].fault("this step cannot be used here");
    if (!may_target(owner, step.who) || (step.who == Who::all && needs_a_player(step.effect))) {
        field["who"].fault("this target cannot be used here");
    }
    return step;
}

}  // namespace

wilds::Protection read_protection(const Field& field) {
    constexpr auto harms =
        std::to_array<text::Spelling<wilds::Protection>>({{"damage", {.damage = true}}, {"grip", {.grip = true}}});
    return field.one_of(harms);
}

wilds::Steps read_steps(const Field& list, StepOwner owner) {
    wilds::Steps steps;
    for (const Field& field : list.items(wilds::max_steps)) {
        const wilds::Step step = read_step(field, owner);
        if (step.who == Who::same && std::ranges::none_of(steps, &wilds::Step::asks_for_climber)) {
            field["who"].fault("no earlier step chooses a climber");
        }
        steps.push_back(step);
    }
    return steps;
}

}  // namespace gamenight::formats
