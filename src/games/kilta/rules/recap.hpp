// What a player would have to remember at a cardboard table. All of it comes from what that player has seen.
#pragma once

#include <span>
#include <vector>

#include "games/kilta/rules/event.hpp"
#include "games/kilta/rules/view.hpp"

namespace gamenight::kilta {

/// One thing that an opponent's technique did to a player's cards.
struct Meddling {
    enum class Kind : std::uint8_t {
        discarded,
        taken_from_hand,
        put_in_hand,
        put_on_deck,
        thrown_from_deck,
        discarded_from_deck,
        taken_from_discard,
        taken_from_stall,
        put_in_stall,
    };

    Kind kind{};
    Seat by{};
    CardId technique = no_card;
    std::vector<CardId> cards;  // no_card for one that went unseen

    bool operator==(const Meddling&) const = default;
};

struct Recap {
    Events events;  // of the others' turns
    std::vector<Meddling> meddlings;
};

/// What has happened since this seat's last turn ended, up to the start of its present one.
Recap recap_for(Seat seat, std::span<const Event> seen);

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

}  // namespace gamenight::kilta
