#pragma once

#include <array>
#include <functional>
#include <optional>

#include "core/fixed_vector.hpp"
#include "core/random.hpp"
#include "games/kilta/rules/content.hpp"
#include "games/kilta/rules/run.hpp"

namespace gamenight::kilta {

/// A card that lies face down, and who knows it all the same.
struct HiddenCard {
    CardId id = no_card;
    SeatSet known_to{};

    bool operator==(const HiddenCard&) const = default;
};

/// What a card counts as. In the hand it holds all that has happened to the card this turn.
struct Guise {
    CardId face = no_card;   // the printed card, or the one that it copies
    std::int8_t value = 0;   // before this turn's raise
    bool altered = false;    // by a roll or a set value
    bool spent = false;      // its once-a-turn use
    std::uint8_t since = 0;  // if not 0, `value` has the lasting changes in it, and one less than this of the turn's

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
    FixedVector<CardId, max_reserve> reserve;  // only its owner sees it
    FixedVector<Stack, stacks_to_win> stall;
    std::uint8_t planted = 0;  // the deck's top cards among which its owner does not know what there is

    int next_stack() const { return static_cast<int>(stall.size()) + 1; }
    bool operator==(const Player&) const = default;
};

/// What the game waits for.
enum class Question : std::uint8_t {
    action,
    extra_build,
    copy_in_refill,
    next_trigger,
    // A step asks these.
    cards,
    players,
    number,
    option,
    payment,
    manual,
    game_over,
};

/// What the turn does next, once nothing is under way or asked.
enum class Phase : std::uint8_t { start, actions, refill, market, end };

/// A card that has been picked up and not yet put down.
struct Lifted {
    CardId id = no_card;
    Place from{};
    SeatSet known_to{};
    Place deck{Zone::junk_pile};  // the deck that it has left, if any

    bool operator==(const Lifted&) const = default;
};

struct Counter {
    CounterId id{};
    std::array<std::int16_t, max_seats> values{};  // a shared one has only the first

    bool operator==(const Counter&) const = default;
};

/// All of a table that is small and has a fixed size.
struct Turn {
    const Content* content = nullptr;
    std::array<CardId, market_slots> market{no_card, no_card, no_card, no_card, no_card};  // from +0 up
    int turn = 1;
    int raise = 0;  // added to every card used this turn, before any of the terms
    int money = 0;  // that the active player has
    int work = 0;   // steps since the last action was asked for
    Seat active{};
    Question question = Question::action;
    Phase phase = Phase::actions;
    std::uint8_t actions = 1;        // that are left
    std::uint8_t builds_owed = 0;    // a bit for each number of runs under which a further build is on offer
    std::uint8_t refilled = 0;       // cards drawn in this clean-up
    std::uint8_t lasting_terms = 0;  // the first so many come from cards where they lie, and the rest end with the turn

    bool operator==(const Turn&) const = default;
};

struct Table : Turn {
    FixedVector<Player, max_seats> players;
    Deck market_deck;
    OpenPile bin;

    FixedVector<Run, 4> running;           // a card can perform another, and a free use can come before a further build
    FixedVector<Lifted, max_aside> aside;  // the first is the top
    FixedVector<NamedCard, 64> named;      // in the order of their tags
    Asking asking;
    FixedVector<Term, max_terms> terms;  // oldest first

    /// Empty unless one of them is lively, and then so are the lists below.
    FixedVector<SetId, max_sets> sets;
    FixedVector<Counter, max_counters> counters;
    FixedVector<Run, max_waiting> waiting;
    FixedVector<Run, max_waiting> due;  // triggers that have been set off
    FixedVector<Source, 16> used;       // free uses of this turn, outside the hand

    /// The same as assigning, but it skips the unused room of every list, which is most of a table.
    void copy_from(const Table& other);

    std::size_t seat_count() const { return players.size(); }
    Player& player(Seat seat) { return players[index(seat)]; }
    const Player& player(Seat seat) const { return players[index(seat)]; }
    Player& mover() { return player(active); }
    const Player& mover() const { return player(active); }

    const CardDefinition& card(CardId id) const { return content->cards[id]; }
    const Traits& traits(const Guise& guise) const { return card(guise.face).traits; }
    bool is_junk(CardId id) const { return id == content->junk; }
    Guise printed(CardId id) const { return {.face = id, .value = static_cast<std::int8_t>(card(id).value)}; }
    /// Outside a payment and a stack.
    int worth(const Guise& guise) const { return terms.empty() ? guise.value + raise : changed_worth(guise); }
    int changed_worth(const Guise& guise) const;
    bool is_lively() const { return !sets.empty(); }
    const Rules& rules_of(const Source& source) const;

    /// A further build is offered before the newest run goes on, or if there is none before the turn does.
    bool owes_build() const { return (builds_owed >> running.size() & 1U) != 0; }
    void owe_build() { builds_owed |= static_cast<std::uint8_t>(1U << running.size()); }
    void settle_build() { builds_owed &= static_cast<std::uint8_t>(~(1U << running.size())); }

    /// The other seats, in turn order from the active one.
    Seats opponents() const { return opponents_of(active); }
    Seats opponents_of(Seat seat) const;
    /// Whose hand a move picks from.
    const Player& picker() const {
        return player(question == Question::cards || question == Question::payment ? asking.chooser : active);
    }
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

/// Quicker than the copy constructor, like `copy_from`.
inline State copy_of(const State& other) {
    State state;
    state.copy_from(other);
    state.chance = other.chance;
    return state;
}

/// Visits every card in the game, wherever it lies.
void for_each_card(const Table& table, const std::function<void(CardId)>& visit);

/// The seat that must decide, or none when the game is over.
inline std::optional<Seat> to_move(const Table& table) {
    if (table.question == Question::game_over) return std::nullopt;
    return table.question >= Question::next_trigger ? table.asking.chooser : table.active;
}
std::optional<Seat> winner(const Table& table);

inline SeatSet winners(const Table& table) {
    const std::optional<Seat> seat = winner(table);
    return seat ? SeatSet(*seat) : SeatSet();
}

}  // namespace gamenight::kilta
