#pragma once

#include "session/session.hpp"

namespace gamenight::screens {

/// What to call each seat. One with no name goes by its number in Kilta, and by its character in Wilds.
text::Names names_at(const kilta::Table& table, const std::vector<session::SeatConfig>& sitters,
                     const text::Words& words);
text::Names names_at(const wilds::Table& table, const std::vector<session::SeatConfig>& sitters,
                     const text::Words& words);

}  // namespace gamenight::screens
