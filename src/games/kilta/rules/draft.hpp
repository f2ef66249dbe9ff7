// Builds a move one choice at a time, so that a screen can ask for each without knowing any rule.
#pragma once

#include <vector>

#include "core/game.hpp"
#include "games/kilta/rules/move.hpp"
#include "games/kilta/rules/refusal.hpp"
#include "games/kilta/rules/state.hpp"

namespace gamenight::kilta {

struct Draft {
    Move move;
    std::uint8_t copies_settled = 0;  // how many of its cards need no more thought about copying
    bool opponents_settled = false;
    bool cards_settled = false;  // their order, or how many they are
};

enum class Ask : std::uint8_t {
    copy,
    opponent,
    opponents,
    slot,
    stack_card,
    card,
    cards,
    order,
    junk_count,
    number,
    option
};

struct Option {
    Draft draft;                 // with this option taken
    CardId card = no_card;       // the card to show for it, if any
    std::optional<Pick> pick{};  // and where that lies
    std::optional<Seat> seat{};
    int number = 0;  // a copy's value, a stack, a count, a guess or an option
};

struct Prompt {
    Ask ask{};
    CardId subject = no_card;  // the card that asks
    std::vector<Option> options{};
    std::optional<Draft> enough{};  // the draft with nothing more added, where that is allowed
};

/// Whether two cards of one zone would give the move the same result.
bool are_twins(const Table& table, const Move& move, const Pick& a, const Pick& b);

/// The next thing that the draft leaves open, or nothing if its move is whole. A whole move may still be illegal.
std::optional<Prompt> next_prompt(const Table& table, const Draft& draft);

/// Whether the draft is on its way to this move.
bool leads_to(const Draft& draft, const Move& move);

/// Why no way of finishing the draft is legal, if none is.
Verdict check_draft(const Table& table, const Draft& draft);

/// Visits the different legal moves that the draft can become. Returns false if it was stopped.
bool for_each_completion(const Table& table, const Draft& draft, const MoveVisitor<Move>& visit);

}  // namespace gamenight::kilta
