#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "core/ids.hpp"

namespace gamenight::kilta {

enum class CardId : std::uint16_t {};
enum class SetId : std::uint16_t {};

/// An empty market slot, or in a view a card that the viewer cannot see.
inline constexpr CardId no_card{UINT16_MAX};

inline constexpr std::size_t min_players = 2;
inline constexpr std::size_t market_slots = 5;
inline constexpr std::size_t stacks_to_win = 8;
inline constexpr std::size_t starting_deck_size = 10;
inline constexpr int base_hand_size = 5;
inline constexpr std::array<std::uint8_t, 6> die_faces{0, 1, 1, 2, 2, 3};
inline constexpr int highest_guess = 20;
inline constexpr int highest_set_value = 5;

// Capacities. A four-player game starts with 95 cards, and hands rarely pass 8.
inline constexpr std::size_t max_cards = 170;  // outside the stalls; junk stops coming at this total
inline constexpr std::size_t max_hand = 32;    // a card that does not fit is discarded
inline constexpr std::size_t max_stack = 12;
inline constexpr std::size_t max_offer = 8;  // cards that one step looks at
inline constexpr std::size_t max_rolls = 64;
inline constexpr int max_raise = 50;  // of all values in one turn

enum class Zone : std::uint8_t { hand, deck, discard, stall, market, market_deck, bin, in_play, junk_pile };

struct Place {
    Zone zone{};
    Seat owner{};  // of a hand, deck, discard pile, stall or card in play

    bool operator==(const Place&) const = default;
};

}  // namespace gamenight::kilta
