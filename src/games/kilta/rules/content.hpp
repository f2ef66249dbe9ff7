#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/catalogue.hpp"
#include "core/localised.hpp"
#include "games/kilta/rules/blocks.hpp"

namespace gamenight::kilta {

/// Where a chameleon looks for a card to copy.
enum class CopySource : std::uint8_t { newest_stack, opponent_discards, bin, market, hand };

/// What a card's abilities come to in a payment, a stack or a refill, worked out in advance.
struct Traits {
    std::uint8_t hand_size = 0;
    std::uint8_t throws_junk_when_bought = 0;
    std::uint8_t recalls = 0;  // cards from the discard pile that may join its stack
    std::uint8_t stretch = 0;  // how far its value may bend in a stack
    bool buys_from_bin = false;
    bool overpays_freely = false;
    bool admits_junk = false;
    bool mixes_sets = false;
    bool builds_again = false;
    bool has_free_use = false;   // in the hand
    bool alters_itself = false;  // by that use
    std::optional<CopySource> copies;

    void grant(Quantity permission, int amount);
};

/// What `play` must name for a technique. It follows from the steps.
struct Wants {
    enum class Opponent : std::uint8_t { none, any, or_self, with_discards, with_stack, with_hand_card, several };
    enum class Cards : std::uint8_t { none, card, order, slot, stall_card };

    Opponent opponent = Opponent::none;
    Cards cards = Cards::none;
    Zone zone = Zone::hand;
    Match only{};
    bool is_used = false;
    int most_opponents = 1;
};

/// What `as` has named.
struct NameFacts {
    enum class Kind : std::uint8_t { cards, number, roll, player, set, card };

    std::string word;
    Kind kind{};
    bool is_one_card = false;
};

/// What a card and a set both have.
struct Rules {
    std::vector<Ability> abilities;
    std::vector<NameFacts> names;     // by Name
    std::vector<CounterId> counters;  // those that it speaks of
    /// It has something that the rules must look out for between moves, such as a trigger or a counter.
    bool is_lively = false;
    unsigned posts = 0;  // a bit for each where one of its abilities works, the traits aside
};

struct CardDefinition : Rules {
    std::string id;
    Localised name;
    Localised text;  // if empty, it is made from the blocks
    Localised summary;
    Localised flavour;
    SetId set{};
    int value = 1;
    int count = 1;
    Steps steps;
    Wants wants;
    bool bonus_action = false;
    Traits traits;

    bool is_technique() const { return !steps.empty(); }
};

/// What a set brings to the table, which guides the choice at set-up.
enum class Audience : std::uint8_t { beginners, everyone, experienced };

struct SetDefinition : Rules {
    std::string id;
    Localised name;
    Localised text;
    Localised rule;  // its abilities in words; if empty, it is made from the blocks
    Localised box;   // empty for the base box
    std::vector<SetId> goes_with;
    std::uint32_t colour = 0;
    Audience audience = Audience::everyone;
    bool junk = false;
    std::vector<CardId> cards;

    bool is_in_base_box() const { return box.empty(); }
};

struct CounterDefinition {
    std::string id;
    std::string key;  // in a position: the id, after its set's if an earlier counter has the same
    Localised name;
    SetId set{};
    int least = 0;
    int most = 0;
    int start = 0;
    bool is_shared = false;  // by the whole table
    bool wraps = false;
    bool is_money = false;
    std::vector<Localised> labels{};  // of its values, from the least

    /// Null if the value has none.
    const Localised* label_of(int value) const {
        return labels.empty() || value < least || value > most ? nullptr
                                                               : &labels[static_cast<std::size_t>(value - least)];
    }
};

struct DieFace {
    int number = 0;
    std::string word{};
    Localised name{};
    std::optional<Zone> place{};
};

struct DieDefinition {
    std::string id;
    Localised name;
    SetId set{};
    std::vector<DieFace> faces;
};

struct Content {
    Catalogue<SetId, SetDefinition> sets;
    Catalogue<CardId, CardDefinition> cards;
    std::vector<CounterDefinition> counters;
    std::vector<DieDefinition> dice;  // the usual one first
    CardId junk = no_card;

    const CounterDefinition& counter(CounterId id) const { return counters[index(id)]; }
    const DieDefinition& die(DieId id) const { return dice[index(id)]; }
    std::vector<SetId> animal_sets() const;
    /// Of the printed card. An unknown one matches nothing.
    bool matches(CardId id, const Match& match) const;
};

}  // namespace gamenight::kilta
