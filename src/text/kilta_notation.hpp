#pragma once

#include "kilta/move.hpp"
#include "kilta/state.hpp"
#include "text/spellings.hpp"
#include "text/tokens.hpp"

namespace gamenight::text {

inline constexpr auto kilta_verbs = std::to_array<Spelling<kilta::Verb>>({{"buy", kilta::Verb::buy},
                                                                          {"build", kilta::Verb::build},
                                                                          {"discard", kilta::Verb::discard},
                                                                          {"use", kilta::Verb::use},
                                                                          {"play", kilta::Verb::play},
                                                                          {"choose", kilta::Verb::choose},
                                                                          {"done", kilta::Verb::done}});

/// Finds the cards that a move names. Whether the move is legal is for the rules to say.
tl::expected<kilta::Move, Misreading> read_move(const kilta::Table& table, std::string_view move);

/// A legal move, in words that `read_move` turns back into it.
std::string spell(const kilta::Table& table, const kilta::Move& move);

}  // namespace gamenight::text
