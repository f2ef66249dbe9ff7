#pragma once

#include "games/wilds/rules/state.hpp"
#include "games/wilds/screens/common.hpp"

namespace gamenight::wilds::screens {

/// One side of one of this table's threats: its area and its lines. Returns the room kept free at its foot.
Rect draw_threat_card(Canvas& canvas, const Rect& rect, const Table& table, ThreatCard card, const Words& words,
                      float footer = 0, bool saves_ink = false);

std::string threat_icon(const Canvas& canvas, const Giant& giant, ThreatId threat);

/// The marked spaces, as the fewest strips along the rows: the first and the last space of each.
std::vector<std::pair<Space, Space>> marked_strips(const Table& table);

/// The least that it needs with no footer, if its text is not to shrink.
float threat_card_height(const Canvas& canvas, float width, const Table& table, ThreatCard card, const Words& words);

}  // namespace gamenight::wilds::screens
