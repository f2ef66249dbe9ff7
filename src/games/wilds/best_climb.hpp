#pragma once

#include "games/wilds/module.hpp"
#include "storage/records.hpp"

#include <set>

namespace gamenight::wilds {

/// The win in the fewest turns, or else the loss with the fewest crystals left; of equals, the first. A party of bots
/// alone does not count.
std::optional<storage::GameRecord> best_climb(const storage::Records& records, std::string_view giant,
                                              Difficulty difficulty);

/// The giants that a win has freed in which all of these people took part, or with none named anybody.
std::set<std::string> giants_freed_by(const storage::Records& records, const text::Names& team);

}  // namespace gamenight::wilds
