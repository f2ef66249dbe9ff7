#pragma once

#include "kilta/edit.hpp"
#include "kilta/state.hpp"
#include "text/log_line.hpp"
#include "text/spellings.hpp"
#include "text/tokens.hpp"

namespace gamenight::text {

inline constexpr auto kilta_zones = std::to_array<Spelling<kilta::Zone>>({{"box", kilta::the_box.zone},
                                                                          {"hand", kilta::Zone::hand},
                                                                          {"deck", kilta::Zone::deck},
                                                                          {"discard", kilta::Zone::discard},
                                                                          {"stall", kilta::Zone::stall},
                                                                          {"market", kilta::Zone::market},
                                                                          {"market-deck", kilta::Zone::market_deck},
                                                                          {"bin", kilta::Zone::bin}});

/// Reads a line that `is_edit`. Whether the edit can be made is for the rules to say.
tl::expected<kilta::Edit, Misreading> read_edit(const kilta::Table& table, std::string_view line);
std::string spell(const kilta::Table& table, const kilta::Edit& edit);

/// The edit as the log tells it.
std::string narrate(const kilta::Content& content, const kilta::Edit& edit, const Names& names, const Words& words);

}  // namespace gamenight::text
