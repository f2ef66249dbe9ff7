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

std::vector<Plan> answers_to_weigh(const View& view);

/// Adds what `weigh` makes of each candidate on new deals to its turns, and puts the best first. If the judge tires,
/// the deals so far stand for all, and during the first one the candidates that it has not come to are dropped.
void try_on_deals(std::vector<Plan>& candidates, const View& view, int deals, Random& random, const Judge& judge,
                  const auto& weigh) {
    if (deals <= 0) return;
    std::vector<float> sums(candidates.size());
    int whole_deals = 0;
    do {
        sim::interruption_point();
        const State state = deal(view, random);
        std::vector<float> more;
        do {
            more.push_back(sums[more.size()] + weigh(state, candidates[more.size()].move));
        } while (more.size() < sums.size() && !judge.is_tired());
        if (more.size() < sums.size() && whole_deals > 0) break;
        sums = std::move(more);
    } while (++whole_deals < deals && !judge.is_tired());
    candidates.resize(sums.size());
    for (std::size_t at = 0; at < sums.size(); ++at)
        candidates[at].turns += sums[at] * (static_cast<float>(deals) / static_cast<float>(whole_deals));
    std::ranges::stable_sort(candidates, {}, &Plan::turns);
}

/// The answer to a question that needs no looking ahead.
std::optional<Move> plain_answer(const View& view, Random& random);

/// The next stack, if the hand makes one but has too many selections to weigh.
std::optional<Move> freak_hands_stack(const View& view);

}  // namespace gamenight::kilta::ai
