#pragma once

#include "core/reveal.hpp"
#include "wilds/event.hpp"

namespace gamenight::wilds {

/// What this event revealed. Climbers keep no secrets from each other, so it does not matter who moved.
std::optional<Reveal> reveal_in(const Event& event, Seat mover);

}  // namespace gamenight::wilds
