// What makes a stack.
#pragma once

#include <algorithm>

#include "games/kilta/rules/copying.hpp"
#include "games/kilta/rules/terms.hpp"

namespace gamenight::kilta {

/// Whether these cards make the active player's next stack. `picks` says where each comes from.
Verdict check_stack(const Table& table, const Picks& picks, const Guises& cards);

/// The range that some cards can total in a stack.
struct StackTotal {
    int least = 0;
    int most = 0;
    std::size_t cards = 0;

    static StackTotal start(const Table& /*table*/) { return {}; }
    StackTotal with(const Table& table, const Guise& card) const {
        const Worth worth = worth_in(table, card, Purpose::building);
        return {least + worth.least, most + worth.most, cards + 1};
    }

    bool can_be(int total) const { return least <= total && total <= most; }
};

/// All that decides whether some cards make a stack.
struct StackTally {
    StackTotal total{};
    int may_recall = 0;
    int recalled = 0;
    bool hand_recalls = false;
    // Cards from the discard pile ignore the rules on sets and junk, but their passives lift them for the others.
    std::optional<SetId> set{};
    bool has_two_sets = false;
    bool has_junk = false;
    bool mixes_sets = false;
    bool admits_junk = false;
    bool is_banned = false;

    static StackTally start(const Table& table) {
        return {.may_recall = free_recalls(table), .hand_recalls = free_recalls(table) > 0};
    }
    StackTally with(const Table& table, const Guise& card, Zone from) const;
    /// Why the cards are no stack of this number.
    Verdict verdict(int wanted) const;
};

/// Whether the cards named so far could let one more from the discard pile join them.
bool may_recall(const Table& table, const Move& build);

}  // namespace gamenight::kilta
