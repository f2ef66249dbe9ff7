// Edits of a Wilds table, in the notation and in the log.
#pragma once

#include "games/wilds/rules/edit.hpp"
#include "games/wilds/rules/state.hpp"
#include "text/spellings.hpp"
#include "text/tokens.hpp"

namespace gamenight::wilds {

inline constexpr auto pile_words =
    std::to_array<text::Spelling<Pile>>({{"hand", Pile::hand}, {"deck", Pile::deck}, {"discard", Pile::discard}});

/// Reads a line that `is_edit`. Whether the edit can be made is for the rules to say.
tl::expected<Edit, text::Misreading> read_edit(const Table& table, std::string_view line);
std::string spell(const Table& table, const Edit& edit);

std::string narrate(const Table& table, const Edit& edit, const text::Names& names, const text::Words& words);

}  // namespace gamenight::wilds
