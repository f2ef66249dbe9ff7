// What a player's prospects are judged by, at the end of their action and before they draw.
#pragma once

#include <array>
#include <vector>

#include "games/kilta/bots/progress.hpp"
#include "games/kilta/bots/roles.hpp"

namespace gamenight::kilta::ai {

enum class Feature : std::uint8_t {
    always,
    // The cards kept in the hand.
    ready,           // they make the next stack
    chance,          // if not, of drawing one card with which they do
    for_sale,        // if not that either, whether the market has such a card
    progress,        // toward the next stack
    lead_set_draws,  // the value to be drawn in the set with that progress
    side_value,      // in the other sets
    money,           // with the cards to be drawn
    kept_cards,
    kept_jokers,  // cards that may turn into something else
    // All that the player owns outside the stall.
    value,  // of the animals, as far as the stacks to come need it
    best_set_value,
    value_lacking,  // for the next two stacks
    has_next_stack,
    has_stack_after,
    animals,
    junk,
    mean_value,
    bonus_actions,
    fetchers,  // techniques that bring a card
    builders,  // passives that ease building
    shifters,  // cards that copy or roll
    count,
};

/// A number for each feature.
struct Features : std::array<float, index(Feature::count)> {
    float& operator[](Feature feature) { return data()[index(feature)]; }
    float operator[](Feature feature) const { return data()[index(feature)]; }
};

/// What a buy, a build or a discard does to its player's cards.
struct Change {
    HandMask spent = 0;  // the hand cards that leave it
    CardId gained = no_card;
    int junk_thrown = 0;
    const Picks* built = nullptr;

    bool operator==(const Change&) const = default;
};

/// The stack that a player builds next after a change, or the last if the change wins.
inline int next_stack_after(const Player& player, const Change& change) {
    return std::min(player.next_stack() + (change.built != nullptr ? 1 : 0), static_cast<int>(stacks_to_win));
}

/// The player's waiting cards, which will come back to their discard pile.
void for_each_waiting_card(const Table& table, Seat seat, const auto& visit) {
    for (const Run& run : table.waiting) {
        if (run.source.owner == seat) visit(run.card);
    }
}

/// Whether a player will refill their hand before they act again.
enum class Moment : std::uint8_t { to_draw, to_act };

/// What the features need to know of each card, worked out once from its blocks.
class CardNotes {
public:
    /// Sets are renumbered as kins: junk is kin 0, and the sets at the table follow. A made-up position with more sets
    /// than this has the rest lumped together.
    static constexpr std::size_t kins = 8;

    struct Note {
        std::uint8_t kin = 0;
        std::uint8_t value = 0;
        bool bonus_action = false;
        bool fetches = false;
        bool builds = false;
        bool shifts = false;
        bool admits_junk = false;
        bool mixes_sets = false;
    };

    explicit CardNotes(const State& state);

    const Note& operator[](CardId id) const { return notes_[place_of(id)]; }
    const Roles& roles(CardId id) const { return roles_[place_of(id)]; }
    std::size_t kins_in_play() const { return kins_in_play_; }

private:
    /// `no_card` wraps round to the first, which is blank.
    static std::size_t place_of(CardId id) { return static_cast<std::uint16_t>(index(id) + 1); }

    std::vector<Note> notes_;
    std::vector<Roles> roles_;
    std::size_t kins_in_play_ = 1;
};

/// Works out one player's features after any change. It counts their deck but never looks at its order.
class Surveyor {
public:
    Surveyor(const CardNotes& notes, const Table& table, Seat seat);

    Features survey(const Change& change, Moment moment) const;
    Features after(const Change& change) const { return survey(change, Moment::to_draw); }

    const CardNotes& notes() const { return notes_; }
    const Table& table() const { return table_; }
    Seat seat() const { return seat_; }

private:
    /// How many cards there are of each value from 1 to 8, a byte for each.
    using Counts = std::uint64_t;
    using ByKin = std::array<Counts, CardNotes::kins>;

    /// The sums over some cards.
    struct Stock {
        ByKin counts{};
        std::array<int, CardNotes::kins> values{};
        int cards = 0;
        int value = 0;
        int bonus_actions = 0;
        int fetchers = 0;
        int builders = 0;
        int shifters = 0;

        void add(const CardNotes::Note& card, int copies = 1);
    };

    struct Kept;

    Stock owned_after(const Change& change) const;
    Kept kept_after(const Change& change, int stack) const;
    void note_hand(Features& features, const Kept& kept, const Stock& owned, int stack, int hand_size) const;
    void note_stock(Features& features, const Stock& owned, int stack) const;

    const CardNotes& notes_;
    const Table& table_;
    Seat seat_;
    const Player& player_;
    bool mixes_sets_ = false;
    int hand_size_ = base_hand_size;
    Stock deck_;
    Stock owned_;
};

}  // namespace gamenight::kilta::ai
