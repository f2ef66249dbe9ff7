#pragma once

#include <span>

#include "games/kilta/rules/move.hpp"
#include "games/kilta/rules/view.hpp"
#include "text/words.hpp"

namespace gamenight::kilta {

/// A move, and the table that it is made at.
struct Stage {
    View table;
    Move move;
};

/// As an order, such as "Buy Spyglass for 6 with Cookies, Acorn".
std::string word_move(const Stage& stage, const text::Names& names, const text::Words& words);

/// What the plan's last move gains, in the table's own numbers.
std::string word_gain(std::span<const Stage> plan, const text::Words& words);

/// What the same numbers say against a purchase or a stack.
std::string word_drawback(const Stage& stage, const text::Words& words);

}  // namespace gamenight::kilta
