// Makes a given move by clicking, as a player would. The move is played in `game` too, which so mirrors the screen.
#pragma once

#include <set>

#include "games/kilta/rules/draft.hpp"
#include "support/screens/desk.hpp"

namespace gamenight::test {

/// What the screen was asking, and about what.
using Asked = std::set<std::pair<kilta::Ask, kilta::Question>>;

void click_move(Desk& desk, TypedSession<Kilta>& game, const kilta::Move& move, Asked& asked);

template <class Table,
          class Move = typename std::conditional_t<std::derived_from<Table, kilta::Table>, Kilta, Wilds>::Move>
std::vector<Move> moves_at(const Table& table) {
    std::vector<Move> moves;
    for_each_move(table, [&](const Move& move) {
        moves.push_back(move);
        return true;
    });
    return moves;
}

}  // namespace gamenight::test
