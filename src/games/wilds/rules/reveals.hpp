#pragma once

#include "core/reveal.hpp"
#include "games/wilds/rules/event.hpp"

namespace gamenight::wilds {

inline constexpr Reveal threat_revealed = "wilds.reveal.threat";
inline constexpr Reveal mushroom_turned = "wilds.reveal.mushroom";

/// What this event revealed. Climbers keep no secrets from each other, so it does not matter who moved.
std::optional<Reveal> reveal_in(const Event& event, Seat mover);

}  // namespace gamenight::wilds
