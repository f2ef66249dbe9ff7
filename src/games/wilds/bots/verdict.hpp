// What came of a climb or of a comparison, in words.
#pragma once

#include "games/wilds/bots/playout.hpp"
#include "sim/statistics.hpp"
#include "text/words.hpp"

namespace gamenight::wilds {

/// For a lost climb, its cause.
std::string outcome_of(const Climb& climb, const text::Words& words);

/// Who is the stronger, if the difference is more than chance.
std::string verdict_on(const sim::Pairs& pairs, const std::string& own, const std::string& rival,
                       const text::Words& words);

/// The difference with its interval, and how often chance alone gives one as large.
std::string evidence_for(const sim::Pairs& pairs, const text::Words& words);

}  // namespace gamenight::wilds
