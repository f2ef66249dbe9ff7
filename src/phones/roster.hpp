#pragma once

#include <ctime>
#include <filesystem>

#include "phones/address.hpp"
#include "play/seats.hpp"

namespace gamenight::phones {

/// Whom a phone plays as, in every game: the person of this name, or with no name whoever has this seat and none.
struct Claim {
    std::string name{};
    std::optional<Seat> seat{};

    bool is_empty() const { return name.empty() && !seat; }
    bool operator==(const Claim&) const = default;
};

struct Guest {
    std::string token;
    Language language{};
    Claim claim{};

    bool operator==(const Guest&) const = default;
};

/// What lets the phones return after the program has been closed.
struct Roster {
    Address address{};
    std::vector<Guest> guests{};

    bool operator==(const Roster&) const = default;
};

inline constexpr std::size_t max_guests = 12;
inline constexpr std::size_t token_length = 32;

/// For each claim, the person's seat that it gives here, if any. No seat is given twice.
std::vector<std::optional<Seat>> seats_for(const std::vector<Claim>& claims, const play::SeatConfigs& seats);

/// The guests of another evening are left out. Empty if there is no such file. Throws InputError.
Roster read_roster(const std::filesystem::path& file, std::time_t now);
/// Throws std::system_error.
void write_roster(const std::filesystem::path& file, const Roster& roster, std::time_t now);

}  // namespace gamenight::phones
