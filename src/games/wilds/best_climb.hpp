#pragma once

#include "games/wilds/module.hpp"
#include "storage/records.hpp"

namespace gamenight::wilds {

/// The win in the fewest turns, or else the loss with the fewest crystals left; of equals, the first. A party of bots
/// alone does not count.
std::optional<storage::GameRecord> best_climb(const storage::Records& records, std::string_view giant,
                                              Difficulty difficulty);

}  // namespace gamenight::wilds
