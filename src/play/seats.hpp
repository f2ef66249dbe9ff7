#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "sim/advice.hpp"

namespace gamenight::play {

/// Who sits in a seat.
struct SeatConfig {
    std::string name;  // empty for the seat's usual name
    bool open_hand = false;
    std::optional<sim::Level> bot{};  // none for a person

    bool operator==(const SeatConfig&) const = default;
};

using SeatConfigs = std::vector<SeatConfig>;

inline SeatSet people_among(const SeatConfigs& seats) {
    SeatSet people;
    for (std::size_t at = 0; at < seats.size(); ++at) {
        if (!seats[at].bot) people.add(id_at<Seat>(at));
    }
    return people;
}

inline bool has_person(const SeatConfigs& seats) {
    return !people_among(seats).empty();
}

/// None unless there is exactly one.
inline std::optional<Seat> only_person(const SeatConfigs& seats) {
    if (people_among(seats).size() != 1) return std::nullopt;
    return static_cast<Seat>(std::ranges::find_if(seats, [](const SeatConfig& each) { return !each.bot; }) -
                             seats.begin());
}

}  // namespace gamenight::play
