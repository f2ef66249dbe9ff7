// Edits of a Wilds table, in the notation and in the log.
#pragma once

#include "text/spellings.hpp"
#include "text/tokens.hpp"
#include "wilds/edit.hpp"
#include "wilds/state.hpp"

namespace gamenight::text {

inline constexpr auto wilds_piles = std::to_array<Spelling<wilds::Pile>>(
    {{"hand", wilds::Pile::hand}, {"deck", wilds::Pile::deck}, {"discard", wilds::Pile::discard}});

/// Reads a line that `is_edit`. Whether the edit can be made is for the rules to say.
tl::expected<wilds::Edit, Misreading> read_edit(const wilds::Table& table, std::string_view line);
std::string spell(const wilds::Table& table, const wilds::Edit& edit);

std::string narrate(const wilds::Table& table, const wilds::Edit& edit, const Names& names, const Words& words);

}  // namespace gamenight::text
