#pragma once

#include "core/reveal.hpp"
#include "kilta/event.hpp"

namespace gamenight::kilta {

/// What this event of a move by `mover` revealed. Cards that movers lay down from their own hands do not count: they
/// learn nothing by it.
std::optional<Reveal> reveal_in(const Event& event, Seat mover);

}  // namespace gamenight::kilta
