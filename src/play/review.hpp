#pragma once

#include <vector>

#include "play/session.hpp"
#include "sim/advice.hpp"
#include "sim/job.hpp"

namespace gamenight::play {

struct ReviewedDecision {
    std::size_t entry = 0;  // from which it was made
    sim::Slip slip;
};

/// By seat, the costliest first.
using Review = std::vector<std::vector<ReviewedDecision>>;

/// Each player's three costliest decisions. Where people played, the bots' are left out. It takes seconds, and counts
/// the entries in `progress`.
Review review_of(const Session& game, const text::Words& words, std::atomic<std::size_t>& progress);

}  // namespace gamenight::play
