#pragma once

#include "screens/common.hpp"
#include "wilds/state.hpp"

namespace gamenight::screens {

/// One side of one of this table's threats: its area and its lines. Returns the room kept free at its foot.
Rect draw_threat_card(Canvas& canvas, const Rect& rect, const wilds::Table& table, wilds::ThreatCard card,
                      const Words& words, float footer = 0);

std::string threat_icon(const Canvas& canvas, const wilds::Threat& threat);

/// The marked spaces, as the fewest strips along the rows: the first and the last space of each.
std::vector<std::pair<wilds::Space, wilds::Space>> marked_strips(const wilds::Table& table);

}  // namespace gamenight::screens
