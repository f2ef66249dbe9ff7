#pragma once

#include <optional>

#include "core/fixed_vector.hpp"
#include "games/kilta/rules/types.hpp"

namespace gamenight::kilta {

enum class Verb : std::uint8_t { buy, build, discard, use, play, choose, done };

/// The card that a chameleon copies.
struct Target {
    static constexpr std::uint8_t elsewhere = 255;

    CardId face = no_card;  // no_card when the move does not say
    std::uint8_t in_hand = elsewhere;

    bool named() const { return face != no_card; }
    bool operator==(const Target&) const = default;
};

/// A card that a move names, by where it lies before the move. In an answer, any card that is neither in the player's
/// own hand nor in the market is `aside`, at its place among the question's candidates.
struct Pick {
    Zone zone = Zone::hand;
    std::uint8_t at = 0;
    Target target{};

    bool is_same_card(const Pick& other) const { return zone == other.zone && at == other.at; }
    bool operator==(const Pick&) const = default;
};

constexpr Pick pick_at(Zone zone, std::size_t at, Target target = {}) {
    return {zone, static_cast<std::uint8_t>(at), target};
}

using Picks = FixedVector<Pick, max_hand>;

/// A market slot by its surcharge, or the top of the bin.
enum class Slot : std::uint8_t {};
inline constexpr Slot bin_slot{market_slots};

struct Move {
    Verb verb{};
    Seat seat{};
    Picks cards{};  // for `play`: the technique, then the cards that it acts on
    std::optional<Slot> slot{};
    FixedVector<Seat, max_seats> opponents{};
    std::optional<std::uint8_t> stack{};  // of the opponent's stall, counted from 0
    /// Junk to throw away, a number that was asked for, an option from 1, or which of the `standing_uses` is meant.
    std::optional<std::uint8_t> number{};

    bool names(const Pick& pick) const {
        return std::any_of(cards.begin(), cards.end(), [&](const Pick& each) { return each.is_same_card(pick); });
    }
    bool operator==(const Move&) const = default;
};

}  // namespace gamenight::kilta
