// What a player would have to remember at a cardboard table. All of it comes from what that player has seen.
#pragma once

#include <set>
#include <span>
#include <vector>

#include "games/kilta/rules/event.hpp"
#include "games/kilta/rules/view.hpp"

namespace gamenight::kilta {

/// The events of the seat's latest turn in which anything has happened. It may still be under way.
std::span<const Event> latest_turn_of(Seat seat, std::span<const Event> seen);

/// Whether the others should be watching as these happen: they roll the die, or touch a rival.
bool concern_the_others(std::span<const Event> events);

/// The values that a card in the active player's hand could have, for all that the viewer knows.
std::set<int> possible_values(const View& view);

/// What the viewer knows of a deck.
struct DeckContents {
    struct Placed {
        CardId card;  // no_card for one that was slipped in unseen
        int depth;    // 1 is the top

        bool operator==(const Placed&) const = default;
    };
    struct Kind {
        CardId card;  // no_card for those of another's deck
        int count;

        bool operator==(const Kind&) const = default;
    };

    std::vector<Placed> placed;
    std::vector<Kind> unordered;
};

DeckContents deck_contents(const View& view, Seat owner);

/// The table as it would be if this seat's turn began now, for preparing a move.
View turn_in_prospect(View view, Seat seat);

}  // namespace gamenight::kilta
