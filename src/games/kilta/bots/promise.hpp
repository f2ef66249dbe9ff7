// What lies ahead for a player that their cards do not show: money, waiting cards, and abilities that are yet to work.
// It is judged from the blocks alone, in turns saved.
#pragma once

#include <map>
#include <vector>

#include "games/kilta/bots/features.hpp"
#include "games/kilta/rules/copying.hpp"

namespace gamenight::kilta::ai {

class Promises {
public:
    explicit Promises(const Table& table);

    /// Of what the player has on the table now.
    float standing(const Table& table, Seat seat) const;
    /// What the active player's purchase or stack will set off or spend. `cards` are what its cards count as.
    float of_purchase(const Table& table, Slot slot, const Guises& cards) const;
    float of_stack(const Table& table, const Move& build, const Guises& cards) const;

private:
    /// What one card's abilities are worth, by when they work.
    struct Perks {
        float bought = 0;
        float paid_with = 0;
        float built_with = 0;
        float in_stall = 0;  // for each stack that is still to come
    };

    const Perks& perks(CardId id) const { return perks_[index(id)]; }
    static Perks perks_of(const Content& content, const CardDefinition& card);
    float of_waiting(const Table& table, const Run& run) const;

    mutable std::map<const Step*, float> waiting_;  // by the step that a card waits at
    std::vector<Perks> perks_;                      // by card, and empty in a game that has no such things
};

}  // namespace gamenight::kilta::ai
