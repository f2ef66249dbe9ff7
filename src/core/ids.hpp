#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <type_traits>

namespace gamenight {

inline constexpr std::size_t max_seats = 4;

/// A place at the table, counted from 0. Players read and write it counted from 1.
enum class Seat : std::uint8_t {};

/// Ids are enums without enumerators, so that one kind never passes for another.
template <class Id>
concept StrongId = std::is_enum_v<Id>;

template <StrongId Id>
constexpr std::size_t index(Id id) {
    return static_cast<std::size_t>(id);
}

template <StrongId Id>
constexpr Id id_at(std::size_t position) {
    return static_cast<Id>(position);
}

constexpr int number(Seat seat) {
    return static_cast<int>(seat) + 1;
}

/// The seat `steps` places later in turn order.
constexpr Seat seat_after(Seat seat, std::size_t steps, std::size_t seat_count) {
    return id_at<Seat>((index(seat) + steps) % seat_count);
}

class SeatSet {
public:
    constexpr SeatSet() = default;
    constexpr explicit SeatSet(Seat seat) { add(seat); }

    static constexpr SeatSet everyone() { return SeatSet(all_bits); }

    constexpr void add(Seat seat) { bits_ |= bit(seat); }
    constexpr void remove(Seat seat) { bits_ &= static_cast<std::uint8_t>(~bit(seat)); }
    constexpr bool contains(Seat seat) const { return (bits_ & bit(seat)) != 0; }
    constexpr bool empty() const { return bits_ == 0; }
    constexpr int size() const { return std::popcount(bits_); }

    constexpr SeatSet operator|(SeatSet other) const { return SeatSet(static_cast<std::uint8_t>(bits_ | other.bits_)); }
    constexpr SeatSet operator&(SeatSet other) const { return SeatSet(static_cast<std::uint8_t>(bits_ & other.bits_)); }
    constexpr SeatSet without(SeatSet other) const { return SeatSet(static_cast<std::uint8_t>(bits_ & ~other.bits_)); }
    constexpr SeatSet only_if(bool holds) const { return SeatSet(static_cast<std::uint8_t>(bits_ * int{holds})); }
    bool operator==(const SeatSet&) const = default;

private:
    static constexpr std::uint8_t all_bits = (1U << max_seats) - 1;

    constexpr explicit SeatSet(std::uint8_t bits) : bits_(bits) {}
    static constexpr std::uint8_t bit(Seat seat) { return static_cast<std::uint8_t>(1U << index(seat)); }

    std::uint8_t bits_ = 0;
};

}  // namespace gamenight
