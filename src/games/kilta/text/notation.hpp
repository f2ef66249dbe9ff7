#pragma once

#include "games/kilta/rules/move.hpp"
#include "games/kilta/rules/state.hpp"
#include "text/spellings.hpp"
#include "text/tokens.hpp"

namespace gamenight::kilta {

inline constexpr auto verb_words = std::to_array<text::Spelling<Verb>>({{"buy", Verb::buy},
                                                                        {"build", Verb::build},
                                                                        {"discard", Verb::discard},
                                                                        {"use", Verb::use},
                                                                        {"play", Verb::play},
                                                                        {"choose", Verb::choose},
                                                                        {"done", Verb::done}});

/// Finds the cards that a move names. Whether the move is legal is for the rules to say.
tl::expected<Move, text::Misreading> read_move(const Table& table, std::string_view move);

/// A legal move, in words that `read_move` turns back into it.
std::string spell(const Table& table, const Move& move);

/// Whether the move that was `made` will do for the one that was `asked` for, both as `spell` writes them. Which of two
/// like cards was used does not matter, and nor does an order that a lesson has no reason to care about.
bool will_do_for(std::string_view made, std::string_view asked);

}  // namespace gamenight::kilta
