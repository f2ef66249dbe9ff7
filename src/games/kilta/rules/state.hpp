#pragma once

#include <array>
#include <functional>
#include <optional>

#include "core/fixed_vector.hpp"
#include "core/random.hpp"
#include "games/kilta/rules/content.hpp"
#include "games/kilta/rules/move.hpp"

namespace gamenight::kilta {

/// A card that lies face down, and who knows it all the same.
struct HiddenCard {
    CardId id = no_card;
    SeatSet known_to{};

    bool operator==(const HiddenCard&) const = default;
};

/// What a card counts as. In the hand it holds all that has happened to the card this turn.
struct Guise {
    CardId face = no_card;  // the printed card, or the one that it copies
    std::int8_t value = 0;  // before this turn's raise
    bool altered = false;   // by a roll or a set value
    bool spent = false;     // its once-a-turn use

    bool operator==(const Guise&) const = default;
};

struct HandCard {
    CardId id = no_card;
    SeatSet known_to{};
    Guise guise{};

    /// Twins give the same result in any move.
    bool is_twin_of(const HandCard& other) const { return id == other.id && guise == other.guise; }
    bool operator==(const HandCard&) const = default;
};

// The top of a pile is its back.
using OpenPile = FixedVector<CardId, max_cards>;
using Deck = FixedVector<HiddenCard, max_cards>;
using Hand = FixedVector<HandCard, max_hand>;
using Stack = FixedVector<CardId, max_stack>;

struct Player {
    Hand hand;
    Deck deck;
    OpenPile discard;
    FixedVector<Stack, stacks_to_win> stall;
    std::uint8_t planted = 0;  // the deck's top cards that others put there, unseen by its owner

    int next_stack() const { return static_cast<int>(stall.size()) + 1; }
    bool operator==(const Player&) const = default;
};

/// What the game waits for.
enum class Question : std::uint8_t {
    action,
    extra_build,
    keep_card,
    give_card,
    throw_card,
    guess_value,
    set_value,
    copy_in_refill,
    game_over,
};

/// The hand card whose value is being guessed, and what it will count as once it is shown.
struct Wager {
    std::uint8_t at = 0;
    Target target{};
    Guise guise{};

    bool operator==(const Wager&) const = default;
};

/// A technique between being shown and being discarded.
struct Technique {
    CardId card = no_card;  // no_card once it has swapped itself away
    CardId face = no_card;
    std::uint8_t step = 0;
    bool step_done = true;  // whether the step before did anything
    FixedVector<Seat, max_seats> opponents{};
    FixedVector<CardId, max_offer> offer{};  // the cards that it asks about, in the order drawn
    std::optional<Wager> wager{};

    bool operator==(const Technique&) const = default;
};

struct Table {
    const Content* content = nullptr;
    FixedVector<Player, max_seats> players;
    std::array<CardId, market_slots> market{no_card, no_card, no_card, no_card, no_card};  // from +0 up
    OpenPile market_deck;
    OpenPile bin;
    int turn = 1;
    int raise = 0;  // added to every card used this turn
    Seat active{};
    Question question = Question::action;
    std::optional<Technique> technique;

    std::size_t seat_count() const { return players.size(); }
    Player& player(Seat seat) { return players[index(seat)]; }
    const Player& player(Seat seat) const { return players[index(seat)]; }
    Player& mover() { return player(active); }
    const Player& mover() const { return player(active); }

    const CardDefinition& card(CardId id) const { return content->cards[id]; }
    const Traits& traits(const Guise& guise) const { return card(guise.face).traits; }
    bool is_junk(CardId id) const { return id == content->junk; }
    Guise printed(CardId id) const { return {.face = id, .value = static_cast<std::int8_t>(card(id).value)}; }
    int worth(const Guise& guise) const { return guise.value + raise; }

    /// The other seats, in turn order from the active one.
    FixedVector<Seat, max_seats> opponents() const;
    std::size_t cards_outside_stalls() const;

    bool operator==(const Table&) const = default;
};

/// A stream for each use of chance, so that one player's shuffle never changes another's.
struct Chance {
    static constexpr std::size_t stream_count = 3 + max_seats;

    std::uint64_t seed = 0;
    std::array<Random, stream_count> streams{};
    FixedVector<std::uint8_t, max_rolls> fixed_rolls{};  // the next one first

    static Chance from_seed(std::uint64_t seed) { return {seed, Random::streams<stream_count>(seed)}; }

    Random& die() { return streams[0]; }
    Random& picks() { return streams[1]; }
    Random& market_deck() { return streams[2]; }
    Random& deck(Seat seat) { return streams[3 + index(seat)]; }

    bool operator==(const Chance&) const = default;
};

struct State : Table {
    Chance chance;

    bool operator==(const State&) const = default;
};

/// Visits every card in the game, wherever it lies.
void for_each_card(const Table& table, const std::function<void(CardId)>& visit);

/// The seat that must decide, or none when the game is over.
std::optional<Seat> to_move(const Table& table);
std::optional<Seat> winner(const Table& table);

inline SeatSet winners(const Table& table) {
    const std::optional<Seat> seat = winner(table);
    return seat ? SeatSet(*seat) : SeatSet();
}

}  // namespace gamenight::kilta
