#pragma once

#include "formats/field.hpp"
#include "wilds/giant.hpp"

namespace gamenight::formats {

/// What owns a list of steps decides which effects and targets make sense in it.
enum class StepOwner : std::uint8_t { terrain, climber, threat, setup, after_threat, crystal_broken, round_end };

/// `giant` is the one whose threat or trigger the steps are, with its map, limbs, cover and crystals read.
wilds::Steps read_steps(const Field& list, StepOwner owner, const wilds::Giant* giant = nullptr);
wilds::Protection read_protection(const Field& field);

}  // namespace gamenight::formats
