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
    bool stands_in = false;           // the bot plays on for a person, whose seat it still is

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

/// The only person, if no other has ever had a seat. Nobody in the room has anything to hide from them.
inline std::optional<Seat> lone_person(const SeatConfigs& seats) {
    return std::ranges::any_of(seats, &SeatConfig::stands_in) ? std::nullopt : only_person(seats);
}

}  // namespace gamenight::play
