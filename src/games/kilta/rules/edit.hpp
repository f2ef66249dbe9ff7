// Changes to the table that no rule makes: the tools of the sandbox.
#pragma once

#include <variant>

#include "games/kilta/rules/types.hpp"

namespace gamenight::kilta {

/// Where cards are out of the game. It has any number of every card.
inline constexpr Place the_box{Zone::junk_pile};

/// A place, and in the market its slot or in a stall its stack, counted from 0.
struct Spot {
    Place place;
    std::uint8_t part = 0;

    bool operator==(const Spot&) const = default;
};

constexpr Spot spot_at(Place place, std::size_t part) {
    return {place, static_cast<std::uint8_t>(part)};
}

/// The card goes on top of a pile or to the end of a hand or a stack. In the market it replaces what was there.
struct MoveCard {
    CardId card;  // no_card for whichever lies at `rank`, unseen

    Spot from;
    Spot to;
    std::uint8_t rank = 1;  // among the like cards of `cards_at`
};

/// Everything there goes to the box.
struct ClearPlace {
    Place place;
};

/// The turn ends without a clean-up, and this seat begins the next.
struct GiveTurn {
    Seat seat;
};

/// The die's next result, after those that are fixed already.
struct FixRoll {
    int result;
};

struct SetCounter {
    CounterId counter;
    Seat seat;
    std::int16_t value;
};

using Edit = std::variant<MoveCard, ClearPlace, GiveTurn, FixRoll, SetCounter>;

}  // namespace gamenight::kilta
