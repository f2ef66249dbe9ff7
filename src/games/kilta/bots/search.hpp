// What normal and hard share. Both try their candidates on deals of the hidden cards, the same deals for all.
#pragma once

#include <algorithm>
#include <vector>

#include "games/kilta/bots/judge.hpp"
#include "games/kilta/rules/view.hpp"
#include "sim/job.hpp"

namespace gamenight::kilta::ai {

/// Every move of one kind that is worth trying, with no turns yet.
std::vector<Plan> candidates_of(const View& view, Verb verb);

/// Adds what `judge` makes of each candidate on new deals to its turns, and puts the best first.
void try_on_deals(std::vector<Plan>& candidates, const View& view, int deals, Random& random, const auto& judge) {
    while (deals-- > 0) {
        sim::interruption_point();
        const State state = deal(view, random);
        for (Plan& candidate : candidates) candidate.turns += judge(state, candidate.move);
    }
    std::ranges::stable_sort(candidates, {}, &Plan::turns);
}

/// The answer to a question that needs no looking ahead.
std::optional<Move> plain_answer(const View& view, Random& random);

}  // namespace gamenight::kilta::ai
