#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/catalogue.hpp"
#include "core/localised.hpp"
#include "games/kilta/rules/types.hpp"

namespace gamenight::kilta {

/// What one step of a technique does.
enum class Effect : std::uint8_t {
    draw,                // n cards from a pile
    keep_one,            // of n from a pile; the rest return to a deck, or from the market deck go to the bin
    take_top,            // of a discard pile
    redraw_hand,         // discard the hand and draw as many
    throw_from_hand,     // one card
    throw_from_discard,  // one animal card
    raise_values,        // by n, this turn
    swap_piles,          // deck and discard pile
    renew_market,
    take_from_market,
    swap_with_market,
    swap_with_stall,
    build_or_throw,   // the top of the market deck
    force_discard,    // up to n opponents each lose a random card
    plant_card,       // on an opponent's deck
    trade_card,       // take one at random, give one by choice
    raid_deck,        // of an opponent's top n, throw one away and discard the rest
    mix_hands,        // with an opponent
    exchange_by_die,  // random cards, with an opponent
    guess_value,
};

enum class Pile : std::uint8_t { deck, market_deck, discard, opponent_discard };

struct Step {
    Effect effect{};
    int n = 1;
    Pile from = Pile::deck;
    bool if_done = false;  // only if the step before it did something
};

/// Where a chameleon looks for a card to copy.
enum class CopySource : std::uint8_t { newest_stack, opponent_discards, bin, market, hand };

struct Traits {
    int hand_size = 0;
    int throws_junk_when_bought = 0;
    int recalls = 0;  // cards from the discard pile that may join its stack
    int stretch = 0;  // how far its value may bend in a stack
    bool throws_market_top = false;
    bool rolls_die = false;
    bool buys_from_bin = false;
    bool overpays_freely = false;
    bool admits_junk = false;
    bool mixes_sets = false;
    bool builds_again = false;
    std::optional<CopySource> copies;

    bool has_free_use() const { return throws_market_top || rolls_die; }
};

/// What `play` must name for a technique. It follows from the steps.
struct Wants {
    enum class Opponent : std::uint8_t { none, any, with_discards, with_stack, with_hand_card, several };
    enum class Cards : std::uint8_t { none, hand_card, used_hand_card, discarded_animal, hand_order, market_order };

    Opponent opponent = Opponent::none;
    Cards cards = Cards::none;
    bool slot = false;
    int most_opponents = 1;

    bool names_a_card() const { return cards != Cards::none || slot || opponent == Opponent::with_stack; }
};

Wants wants_of(const Step& step);
Wants wants_of(const std::vector<Step>& steps);

struct CardDefinition {
    std::string id;
    Localised name;
    Localised text;
    Localised summary;
    Localised flavour;
    SetId set{};
    int value = 1;
    int count = 1;
    std::vector<Step> steps;
    Wants wants;
    bool bonus_action = false;
    Traits traits;

    bool is_technique() const { return !steps.empty(); }
};

/// What a set brings to the table, which guides the choice at set-up.
enum class Audience : std::uint8_t { beginners, everyone, experienced };

struct SetDefinition {
    std::string id;
    Localised name;
    Localised text;
    std::uint32_t colour = 0;
    Audience audience = Audience::everyone;
    bool junk = false;
};

struct Content {
    Catalogue<SetId, SetDefinition> sets;
    Catalogue<CardId, CardDefinition> cards;
    CardId junk = no_card;

    std::vector<SetId> animal_sets() const;
    std::vector<CardId> cards_of(SetId set) const;
};

}  // namespace gamenight::kilta
