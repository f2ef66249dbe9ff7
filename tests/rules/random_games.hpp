// What the random-play suite must know of each game: how to start it, pick a move, count its cards and compare moves.
#pragma once

#include <vector>

#include "session/content_library.hpp"

namespace gamenight::test {

/// How many there are of each card, in some order of the game's own.
using Census = std::vector<int>;

/// Equal for moves that differ only in the order of cards, or in which of two twins they name.
using Meaning = std::vector<int>;

kilta::State random_opening(const kilta::Content& content, Random& random);
wilds::State random_opening(const wilds::Content& content, Random& random);

// These pick a kind of move first. Picking evenly among all moves would do little but discard.
kilta::Move random_move(const kilta::Table& table, Random& random);
wilds::Move random_move(const wilds::Table& table, Random& random);

Census census_of(const kilta::Table& table);
Census census_of(const wilds::Table& table);

// Adds or takes away what the event says has entered or left the game.
void account_for(const kilta::Event& event, Census& census);
void account_for(const wilds::Event& event, Census& census);

Meaning meaning_of(const kilta::Table& table, const kilta::Move& move);
Meaning meaning_of(const wilds::Table& table, const wilds::Move& move);

// Words to put into moves, sensible or not.
std::vector<std::string> vocabulary(const kilta::Table& table);
std::vector<std::string> vocabulary(const wilds::Table& table);

}  // namespace gamenight::test
