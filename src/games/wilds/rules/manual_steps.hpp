#pragma once

#include <vector>

#include "games/wilds/rules/state.hpp"

namespace gamenight::wilds {

struct ManualStep {
    const Localised* owner;  // the name of the card, ability, mushroom, terrain, threat or giant
    const Localised* text;
};

/// The steps that this game may leave to its players, each once.
std::vector<ManualStep> manual_steps(const Table& table);

}  // namespace gamenight::wilds
