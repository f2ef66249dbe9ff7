#pragma once

#include "core/reveal.hpp"
#include "games/kilta/rules/event.hpp"

namespace gamenight::kilta {

inline constexpr Reveal card_shown = "kilta.reveal.shown";
inline constexpr Reveal card_taken = "kilta.reveal.taken";
inline constexpr Reveal cards_consulted = "kilta.reveal.consulted";
inline constexpr Reveal market_refilled = "kilta.reveal.market";

/// What this event of a move by `mover` revealed. Cards that movers lay down from their own hands do not count: they
/// learn nothing by it.
std::optional<Reveal> reveal_in(const Event& event, Seat mover);

}  // namespace gamenight::kilta
