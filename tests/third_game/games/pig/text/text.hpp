// The notation, which is `roll` or `hold`, and the wording.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "games/pig/rules/game.hpp"
#include "text/log_line.hpp"
#include "text/tokens.hpp"

namespace gamenight::pig {

tl::expected<Move, text::Misreading> read_move(const Table& table, std::string_view line);
std::string spell(const Table& table, const Move& move);
std::string explain(const Content& content, const Refusal& refusal, const text::Words& words);
std::vector<text::LogLine> narrate(const Table& table, std::span<const Event> events, const text::Names& names,
                                   const text::Words& words);

}  // namespace gamenight::pig
