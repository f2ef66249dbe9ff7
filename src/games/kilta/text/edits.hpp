#pragma once

#include "games/kilta/rules/edit.hpp"
#include "games/kilta/rules/state.hpp"
#include "text/log_line.hpp"
#include "text/spellings.hpp"
#include "text/tokens.hpp"

namespace gamenight::kilta {

inline constexpr auto zone_words = std::to_array<text::Spelling<Zone>>({{"box", the_box.zone},
                                                                        {"hand", Zone::hand},
                                                                        {"deck", Zone::deck},
                                                                        {"discard", Zone::discard},
                                                                        {"stall", Zone::stall},
                                                                        {"market", Zone::market},
                                                                        {"market-deck", Zone::market_deck},
                                                                        {"bin", Zone::bin},
                                                                        {"reserve", Zone::reserve}});

/// Reads a line that `is_edit`. Whether the edit can be made is for the rules to say.
tl::expected<Edit, text::Misreading> read_edit(const Table& table, std::string_view line);
std::string spell(const Table& table, const Edit& edit);

/// "Deck (Aino)".
std::string place_text(Place place, const text::Names& names, const text::Words& words);
/// The edit as the log tells it.
std::string narrate(const Content& content, const Edit& edit, const text::Names& names, const text::Words& words);

}  // namespace gamenight::kilta
