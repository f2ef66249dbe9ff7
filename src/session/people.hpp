// Which of the seats are not bots.
#pragma once

#include <algorithm>

#include "session/session.hpp"

namespace gamenight::session {

inline bool is_person(const SeatConfig& sitter) {
    return !sitter.bot;
}

inline bool has_person(const std::vector<SeatConfig>& sitters) {
    return std::ranges::any_of(sitters, is_person);
}

/// None unless there is exactly one.
inline std::optional<Seat> only_person(const std::vector<SeatConfig>& sitters) {
    if (std::ranges::count_if(sitters, is_person) != 1) return std::nullopt;
    return static_cast<Seat>(std::ranges::find_if(sitters, is_person) - sitters.begin());
}

}  // namespace gamenight::session
