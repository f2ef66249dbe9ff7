#pragma once

#include "play/match.hpp"

#include <algorithm>

namespace gamenight::shell {

/// How a table may be used. The defaults are those of a game that stands alone.
struct TableOptions {
    enum class Undo : std::uint8_t { as_set, free, off };

    std::string locked{};  // if set, it says why nobody at the screen can move, undo or ask for a hint
    bool shows_ending = true;
    bool fixed_seats = false;  // no seat changes hands, and no hand is opened or hidden
    Undo undo = Undo::as_set;
    play::Pacing pacing{};
    std::string no_hint{};  // if set, it says why there is none
    /// The ids of what is being spoken of. A television has no room for everything, and shows these first.
    std::vector<std::string> attention{};
    std::optional<Seat> front{};  // who is being spoken of, if not the mover
};

/// Whether any of the ids starts with any of these.
inline bool is_about(const std::vector<std::string>& attention, std::initializer_list<std::string_view> starts) {
    return std::ranges::any_of(attention, [&](const std::string& id) {
        return std::ranges::any_of(starts, [&](std::string_view start) { return id.starts_with(start); });
    });
}

}  // namespace gamenight::shell
