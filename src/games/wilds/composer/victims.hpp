#pragma once

#include <span>

#include "games/wilds/rules/event.hpp"

namespace gamenight::wilds {

/// Whom the threat that these events begin with did anything to, or tried to.
SeatSet victims_in(std::span<const Event> from_threat);

}  // namespace gamenight::wilds
