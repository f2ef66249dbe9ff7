// Steps under way, as plain values: which they are, how far they have come, and what they have named or asked.
#pragma once

#include <array>
#include <optional>

#include "core/fixed_vector.hpp"
#include "games/kilta/rules/blocks.hpp"
#include "games/kilta/rules/move.hpp"

namespace gamenight::kilta {

/// Whose steps or ability these are.
struct Source {
    static constexpr std::uint8_t technique = UINT8_MAX;

    CardId face = no_card;  // no_card for a set's own ability
    SetId set{};
    std::uint8_t ability = technique;
    Seat owner{};

    bool operator==(const Source&) const = default;
};

/// The place in one list of steps, and how far the step there has come.
struct Frame {
    std::uint8_t at = 0;
    std::uint8_t round = 0;
    std::uint8_t rounds = 0;
    std::uint8_t branch = 0;
    bool did = false;  // anything, in any round

    bool operator==(const Frame&) const = default;
};

using Seats = FixedVector<Seat, max_seats>;

/// A technique or an ability, from its start until its last step.
struct Run {
    Source source{};
    CardId card = no_card;  // the printed card that is `this`
    Located where{{Zone::junk_pile}};
    std::uint8_t tag = 0;  // of the cards that it has named
    bool did = true;       // whether the step before did anything
    bool is_due = false;   // what it waited for has come
    bool has_targets = false;
    Seats targets{};
    FixedVector<Frame, max_depth> frames{};
    /// By name: a number, or how many cards there were, or one more than a seat, a set, a card or a die's face.
    std::array<std::int16_t, max_names> numbers{};

    /// Whether the card is in no pile, but with its steps.
    bool holds_card() const {
        return source.ability == Source::technique &&
               (where.place.zone == Zone::in_play || where.place.zone == Zone::waiting);
    }
    bool operator==(const Run&) const = default;
};

/// A card that a run has named, and where it was last put.
struct NamedCard {
    CardId id = no_card;
    Located where{};
    SeatSet known_to{};
    std::uint8_t tag = 0;
    Name name{};

    bool operator==(const NamedCard&) const = default;
};

/// A change in force for the active player, with its numbers worked out.
struct Term {
    Match cards{};
    Quantity quantity{};
    Operation operation{};
    Purpose when = Purpose::any;
    std::int8_t n = 0;
    std::int8_t most = 0;  // of `between`

    bool operator==(const Term&) const = default;
};

/// Any pile could hold every card.
using Locations = FixedVector<Located, max_cards>;

/// The present question of a step, and the answers that the step has had. It starts afresh after each until it has
/// them all, and changes nothing before then.
struct Asking {
    struct ChosenCards {
        FixedVector<Located, max_hand> cards{};  // those chosen, and then any order of the rest
        Seat by{};

        bool operator==(const ChosenCards&) const = default;
    };

    /// A step has a place for an answer about each of its two selections, and for one of its own.
    static constexpr std::size_t own = 2;

    Seat chooser{};
    std::uint8_t part = 0;   // which of those is asked about
    std::uint8_t least = 0;  // cards, players or a number; for a payment, the amount
    std::uint8_t most = 0;
    bool orders_rest = false;
    SeatSet seats{};
    Locations candidates{};

    std::array<std::optional<ChosenCards>, own> cards{};
    std::array<std::optional<std::uint8_t>, own + 1> numbers{};
    std::optional<Seats> players{};
    std::optional<std::uint8_t> paid{};
    Target target{};  // what a card that is picked to be used will copy

    void clear() {
        chooser = {};
        part = least = most = 0;
        orders_rest = false;
        seats = {};
        candidates.clear();
    }

    void forget_answers() {
        for (auto& each : cards) each.reset();
        numbers = {};
        players.reset();
        paid.reset();
        target = {};
    }

    bool operator==(const Asking&) const = default;
};

}  // namespace gamenight::kilta
