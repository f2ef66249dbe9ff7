#pragma once

#include <optional>

#include "bots/advice.hpp"
#include "wilds/event.hpp"

namespace gamenight::wilds::ai {

/// What dealt the last blow, if one move's events hold a defeat.
std::optional<bots::Reason> cause_of_defeat(const Table& table, const Events& events);

}  // namespace gamenight::wilds::ai
