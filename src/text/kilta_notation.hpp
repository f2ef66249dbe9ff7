#pragma once

#include "kilta/move.hpp"
#include "kilta/state.hpp"
#include "text/tokens.hpp"

namespace gamenight::text {

/// Finds the cards that a move names. Whether the move is legal is for the rules to say.
tl::expected<kilta::Move, Misreading> read_move(const kilta::Table& table, std::string_view move);

/// A legal move, in words that `read_move` turns back into it.
std::string spell(const kilta::Table& table, const kilta::Move& move);

}  // namespace gamenight::text
