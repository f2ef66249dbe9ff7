// The steps of a skill, an ability or a mushroom: what they ask for, whether they can be carried out, and doing it.
#pragma once

#include <vector>

#include "games/wilds/rules/effects.hpp"
#include "games/wilds/rules/move.hpp"
#include "games/wilds/rules/refusal.hpp"

namespace gamenight::wilds {

/// The steps that a `skill`, `ability` or `eat` move carries out.
const Steps& steps_of(const Table& table, const Move& move);

/// Step number `at` as the focus, if it is spent there, leaves it.
Step with_focus(Step step, std::size_t at, const std::optional<Focus>& focus);

/// Every number that a focus could raise.
std::vector<Focus> numbers_in(const Steps& steps);

/// How far a move's arguments take its steps.
struct Rehearsal {
    Verdict refusal;
    std::vector<Argument> candidates;  // if an argument is missing, those in range for it
};

/// Tries the steps without changing the table.
Rehearsal rehearse(const Table& table, const Move& move);

/// Carries out a move whose rehearsal had no refusal.
void use_steps(Effects& effects, const Move& move);

}  // namespace gamenight::wilds
