#pragma once

#include <optional>

#include "games/wilds/rules/event.hpp"
#include "sim/advice.hpp"

namespace gamenight::wilds::ai {

/// What dealt the last blow, if one move's events hold a defeat.
std::optional<sim::Reason> cause_of_defeat(const Table& table, const Events& events);

}  // namespace gamenight::wilds::ai
