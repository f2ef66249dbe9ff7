#pragma once

#include "formats/field.hpp"
#include "wilds/step.hpp"

namespace gamenight::formats {

/// What owns a list of steps decides which effects and targets make sense in it.
enum class StepOwner : std::uint8_t { terrain, climber, threat, setup };

wilds::Steps read_steps(const Field& list, StepOwner owner);
wilds::Protection read_protection(const Field& field);

}  // namespace gamenight::formats
