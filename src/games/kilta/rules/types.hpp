#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "core/ids.hpp"

namespace gamenight::kilta {

enum class CardId : std::uint16_t {};
enum class SetId : std::uint16_t {};
enum class CounterId : std::uint16_t {};
enum class DieId : std::uint16_t {};

/// An empty market slot, or in a view a card that the viewer cannot see.
inline constexpr CardId no_card{UINT16_MAX};

inline constexpr SetId any_set{UINT16_MAX};
/// The die of the base box, which a card rolls unless it names another.
inline constexpr DieId usual_die{0};

inline constexpr std::size_t min_players = 2;
inline constexpr std::size_t market_slots = 5;
inline constexpr std::size_t stacks_to_win = 8;
inline constexpr std::size_t starting_deck_size = 10;
inline constexpr int base_hand_size = 5;
inline constexpr std::array<std::uint8_t, 6> die_faces{0, 1, 1, 2, 2, 3};
inline constexpr int highest_guess = 20;

// Capacities. A four-player game starts with 95 cards, and hands rarely pass 8.
inline constexpr std::size_t max_cards = 170;  // outside the stalls; junk stops coming at this total
inline constexpr std::size_t max_hand = 32;    // a card that does not fit is discarded
inline constexpr std::size_t max_stack = 12;
inline constexpr std::size_t max_aside = 2 * max_hand;
inline constexpr std::size_t max_reserve = 12;
inline constexpr std::size_t max_waiting = 12;  // at the whole table
inline constexpr std::size_t max_counters = 12;
inline constexpr std::size_t max_sets = 16;
inline constexpr std::size_t max_terms = 24;  // changes in force
inline constexpr std::size_t max_rolls = 64;
inline constexpr int max_actions = 20;  // in hand at once
inline constexpr int max_raise = 50;    // of all values in one turn
inline constexpr int max_worth = 60;    // of a changed value, price or total
inline constexpr int max_amount = 999;

// Limits of the card language.
inline constexpr std::size_t max_depth = 7;    // lists of steps within each other
inline constexpr std::size_t max_options = 6;  // of one choice
inline constexpr std::size_t max_names = 10;   // of one card
inline constexpr int max_work = 1000;          // steps between two actions

enum class Zone : std::uint8_t {
    hand,
    deck,
    discard,
    stall,
    market,
    market_deck,
    bin,
    in_play,
    junk_pile,
    aside,
    reserve,
    waiting
};

constexpr bool has_owner(Zone zone) {
    return zone != Zone::market && zone != Zone::market_deck && zone != Zone::bin && zone != Zone::junk_pile;
}

/// Whether its cards lie face down, or in a hand.
constexpr bool is_hidden(Zone zone) {
    using enum Zone;
    return zone == hand || zone == deck || zone == market_deck || zone == aside || zone == reserve;
}

constexpr bool is_deck(Zone zone) {
    return zone == Zone::deck || zone == Zone::market_deck;
}

struct Place {
    Zone zone{};
    Seat owner{};  // if the zone has one

    bool operator==(const Place&) const = default;
};

/// Where one card lies. In a stall, `at` counts `max_stack` places for each stack.
struct Located {
    Place place{};
    std::uint8_t at = 0;

    bool operator==(const Located&) const = default;
};

constexpr Located located(Place place, std::size_t at) {
    return {place, static_cast<std::uint8_t>(at)};
}

}  // namespace gamenight::kilta
