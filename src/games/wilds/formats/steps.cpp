#include "games/wilds/formats/steps.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "games/wilds/text/notation.hpp"
#include "text/loose_words.hpp"

namespace gamenight::wilds {
namespace {

bool may_have(StepOwner owner, Effect effect) {
    switch (facts_of(effect).owners) {
        case Owners::climber: return owner == StepOwner::climber;
        case Owners::in_play: return owner != StepOwner::setup;
        case Owners::within_round: return owner != StepOwner::setup && owner != StepOwner::round_end;
        case Owners::not_terrain: return owner != StepOwner::setup && owner != StepOwner::terrain;
        case Owners::giant: return owner != StepOwner::terrain && owner != StepOwner::climber;
        case Owners::deed: return owner == StepOwner::deed || owner == StepOwner::activated;
        case Owners::activation: return owner == StepOwner::climber || owner == StepOwner::activated;
        case Owners::anywhere: break;
    }
    return true;
}

bool may_target(StepOwner owner, const Step& step) {
    const auto is_among = [&](std::initializer_list<Who> targets) { return std::ranges::count(targets, step.who) > 0; };
    const Targets targets = facts_of(step.effect).targets;
    if (targets == Targets::self) return step.who == Who::self;
    if (targets == Targets::another && is_among({Who::self, Who::all})) return false;
    if (targets == Targets::one && step.who == Who::all) return false;
    switch (owner) {
        case StepOwner::terrain: return step.who == Who::self;
        case StepOwner::climber: return !is_among({Who::marked, Who::highest, Who::loudest});
        case StepOwner::threat: return is_among({Who::active, Who::marked, Who::all, Who::highest, Who::loudest});
        case StepOwner::setup: return is_among({Who::active, Who::all});
        case StepOwner::activated:
        case StepOwner::deed: return is_among({Who::self, Who::active, Who::all, Who::highest, Who::loudest});
        case StepOwner::after_threat:
        case StepOwner::round_end: break;
    }
    return is_among({Who::active, Who::all, Who::highest, Who::loudest});
}

Who usual_target(StepOwner owner) {
    if (owner == StepOwner::threat || owner == StepOwner::after_threat) return Who::active;
    return owner == StepOwner::setup || owner == StepOwner::round_end ? Who::all : Who::self;
}

/// What the step needs of its giant and does not find, if anything.
std::string_view lack_in(const Giant* giant, const Step& step) {
    const bool needs_cover = facts_of(step.effect).purpose == Purpose::cover || step.condition == Condition::covered;
    if (needs_cover && (giant == nullptr || !giant->cover)) return "this needs a giant with a \"cover\"";
    if (giant == nullptr) return {};
    const bool stays_on_holds =
        step.effect == Effect::spread || step.effect == Effect::cover || step.effect == Effect::cover_all;
    if (step.effect == Effect::chase && !giant->pursuer) return "the giant has no \"pursuer\"";
    if (stays_on_holds && !giant->limbs.empty()) return "a cover cannot spread on a giant with \"limbs\"";
    if (step.effect == Effect::move_limbs && giant->limbs.empty()) return "the giant has no \"limbs\"";
    if (step.effect == Effect::regrow &&
        std::ranges::none_of(giant->crystals, [](const Crystal& each) { return each.regrows || each.twin > 0; }))
        return R"(no crystal "regrows" or has a "twin")";
    return {};
}

bool has_target(const Step& step) {
    return facts_of(step.effect).targets != Targets::none;
}

constexpr auto protected_harms =
    std::to_array<text::Spelling<Protection>>({{"damage", {.damage = true}}, {"grip", {.grip = true}}});

StepField choice_of(const auto& spellings, bool is_optional = false) {
    StepField field{.kind = StepField::Kind::word, .is_optional = is_optional};
    for (const auto& spelling : spellings) field.words.push_back(spelling.word);
    return field;
}

StepField targets_for(StepOwner owner, Step step) {
    StepField field{.kind = StepField::Kind::word, .usual = word_for(who_words, usual_target(owner))};
    for (const auto& [word, who] : who_words) {
        step.who = who;
        if (may_target(owner, step)) field.words.push_back(word);
    }
    return field;
}

/// What a step takes under this key, if anything. It may depend on the keys before it in `step_keys`.
std::optional<StepField> field_under(std::string_view key, StepOwner owner, const Step& step) {
    const EffectFacts& facts = facts_of(step.effect);
    const bool has_conditions = owner != StepOwner::terrain && owner != StepOwner::setup;
    if (key == "n" && facts.takes(Takes::amount)) return StepField{.lowest = 1, .highest = max_amount};
    if (key == "from" && facts.takes(Takes::from)) return choice_of(protected_harms);
    if (key == "toward" && facts.takes(Takes::toward)) return choice_of(direction_words);
    if (key == "who" && has_target(step)) return targets_for(owner, step);
    if (key == "range" && step.has_range()) return StepField{.lowest = 0, .highest = 2 * max_side};
    if (key == "if" && has_target(step) && has_conditions) return choice_of(condition_words, true);
    if (key == "text" && facts.takes(Takes::text)) return StepField{.kind = StepField::Kind::text};
    return std::nullopt;
}

void read_step_key(std::string_view key, const Field& value, const StepField& form, StepOwner owner, Step& step) {
    if (key == "n") step.n = value.integer(form.lowest, form.highest);
    if (key == "from") step.from = read_protection(value);
    if (key == "toward") step.toward = value.one_of(direction_words);
    if (key == "who") step.who = value.one_of(who_words, usual_target(owner));
    if (key == "range") step.range = value.integer(form.lowest, form.highest);
    if (key == "if") step.condition = value.one_of(condition_words, Condition::always);
    if (key == "text") step.text = std::make_shared<const Localised>(value.localised());
}

Step read_step(const Field& field, StepOwner owner) {
    field.only({"do", "n", "who", "range", "from", "toward", "if", "text"});
    Step step{.effect = field["do"].one_of(effect_words)};
    for (const std::string_view key : step_keys) {
        if (const auto form = field_under(key, owner, step)) {
            read_step_key(key, field[key], *form, owner, step);
        } else if (field[key].present()) {
            field[key].fault("means nothing in this step");
        }
    }
    if (!may_have(owner, step.effect)) field["do"].fault("this step cannot be used here");
    if (has_target(step) && !may_target(owner, step)) field["who"].fault("this target cannot be used here");
    return step;
}

Step read_unfinished_step(const Json& step, StepOwner owner) {
    Faults ignored;
    return read_step({step, ignored}, owner);
}

/// The value if the field allows it, or else one that it does. Null stands for leaving the key out.
Json fitted_to(const StepField& field, const Json& value) {
    const bool is_missing = value.kind == Json::Kind::null;
    if (field.kind == StepField::Kind::text) return is_missing ? "" : value;
    if (field.kind == StepField::Kind::number) return is_missing ? 1 : value;
    const auto allows = [&](std::string_view word) { return std::ranges::count(field.words, word) > 0; };
    if (allows(text::plain_word(value.text))) return value;
    return field.is_optional || allows(field.usual) ? Json() : Json(field.words.front());
}

bool may_ask_for_space(const Step& step) {
    return step.asks_for_space() && step.condition != Condition::always;
}

/// The most answers that the step's questions can have, with a focus on it.
std::int64_t choices_in(const Step& step) {
    const auto climbers = static_cast<std::int64_t>(step.asks_for_climber() ? max_seats : 1);
    if (step.effect == Effect::shoot) return max_crystals;
    if (step.effect == Effect::place) return std::min(2 * (step.range + 1) * (step.range + 2) + 1, max_side * max_side);
    if (step.effect != Effect::leap) return climbers;
    return climbers * std::min(2 * (step.n + 1) * (step.n + 2), max_side * max_side);
}

/// Whether a card can be played at all is found by trying its choices, which multiply.
void limit_choices(const Field& list, const Steps& steps) {
    constexpr std::int64_t most = 20'000;
    std::int64_t choices = 1;
    for (const Step& step : steps) choices = std::min(choices * choices_in(step), most + 1);
    if (choices > most)
        list.fault(
            fmt::format("these steps can be aimed in more than {} ways; use fewer or shorter leaps and shots", most));
}

}  // namespace

Protection read_protection(const Field& field) {
    return field.one_of(protected_harms);
}

std::vector<StepField> fields_of(const Json& step, StepOwner owner) {
    std::vector<StepField> fields{{.key = "do", .kind = StepField::Kind::word}};
    for (const auto& [word, effect] : effect_words) {
        if (may_have(owner, effect)) fields[0].words.push_back(word);
    }
    const Step read = read_unfinished_step(step, owner);
    for (const std::string_view key : step_keys) {
        if (const auto field = field_under(key, owner, read)) fields.emplace_back(*field).key = key;
    }
    return fields;
}

void complete_step(Json& step, StepOwner owner) {
    for (const std::string_view key : step_keys) {
        const auto field = field_under(key, owner, read_unfinished_step(step, owner));
        step[key] = field ? fitted_to(*field, step[key]) : Json();
        if (step[key].kind == Json::Kind::null) step.erase(key);
    }
}

Steps read_steps(const Field& list, StepOwner owner, const Giant* giant) {
    Steps steps;
    for (const Field& field : list.items(max_steps)) {
        const Step step = read_step(field, owner);
        if (step.who == Who::same && std::ranges::none_of(steps, &Step::asks_for_climber)) {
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

Triggers read_triggers(const Field& owner, const Giant* giant) {
    Triggers triggers;
    for (const auto& [word, trigger] : trigger_words)
        triggers[index(trigger)] = read_steps(owner[word], owner_of(trigger), giant);
    return triggers;
}

std::vector<std::string_view> with_trigger_keys(std::vector<std::string_view> keys) {
    for (const auto& each : trigger_words) keys.push_back(each.word);
    return keys;
}

}  // namespace gamenight::wilds
