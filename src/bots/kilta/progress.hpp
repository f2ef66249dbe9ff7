// A hand's progress is the largest total of printed values, at most the next stack's number, that one set makes.
#pragma once

#include "kilta/state.hpp"

namespace gamenight::kilta::ai {

/// Some of the active player's hand cards, a bit for each.
using HandMask = std::uint32_t;

HandMask hand_cards_in(const Picks& picks);

/// The progress of the active player's hand, without the cards that are `gone` and with the one `gained`.
int progress(const Table& table, HandMask gone = 0, CardId gained = no_card);

}  // namespace gamenight::kilta::ai
