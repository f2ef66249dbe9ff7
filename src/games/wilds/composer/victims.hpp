#pragma once

#include "games/wilds/composer/table_view.hpp"
#include "games/wilds/rules/event.hpp"

namespace gamenight::wilds {

/// Whom the threat that these events begin with did anything to, or tried to.
SeatSet victims_in(std::span<const Event> from_threat);

/// What those who were not moving could have missed of one whole turn: the threat's work, and cards played out of turn.
std::string recap_of(const TableView& table, std::span<const Event> turn);

}  // namespace gamenight::wilds
