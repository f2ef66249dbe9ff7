#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "play/look.hpp"
#include "sim/advice.hpp"

namespace gamenight::play {

/// Who sits in a seat.
struct SeatConfig {
    std::string name;  // empty for the seat's usual name
    bool open_hand = false;
    std::optional<sim::Level> bot{};  // none for a person
    bool stands_in = false;           // the bot plays on for a person, whose seat it still is
    std::optional<Look> look{};       // none for whichever is left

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

inline SeatSet bots_among(const SeatConfigs& seats) {
    return SeatSet::everyone().without(people_among(seats));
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

/// By seat. No two share a portrait or a colour, and of two who want the same, the first gets it.
std::vector<Look> looks_of(const SeatConfigs& seats);
/// The names of their pictures, by seat. Bots have one of their own.
std::vector<std::string> avatars_of(const SeatConfigs& seats);

/// Case and spacing make no difference.
bool is_same_name(std::string_view one, std::string_view other);

SeatConfigs read_seats(const Field& list);
Json write_seats(const SeatConfigs& seats);

}  // namespace gamenight::play
