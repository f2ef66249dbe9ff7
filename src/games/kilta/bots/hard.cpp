#include <bit>

#include "games/kilta/bots/levels.hpp"
#include "games/kilta/bots/lookahead.hpp"
#include "games/kilta/bots/search.hpp"

namespace gamenight::kilta::ai {
namespace {

constexpr std::size_t most_shortlisted = 6;
/// For one decision. An ordinary one takes a small part of it.
constexpr std::int64_t most_hard_work = 3'000'000;

/// In turns. A move that first looks this much worse than another hardly ever turns out better.
constexpr float hopeless = 0.5F;

/// The playouts that a first impression is worth.
constexpr float first_impression = 16;

/// Keeps the best few of these sorted plans. Those that look exactly alike nearly always have the same result.
void shortlist(std::vector<Plan>& plans, float margin) {
    if (plans.empty()) return;
    const float cut = plans[0].turns + margin;
    std::erase_if(plans, [&](const Plan& plan) { return plan.turns > cut; });
    plans.erase(std::ranges::unique(plans, {}, &Plan::turns).begin(), plans.end());
    plans.resize(std::min(plans.size(), most_shortlisted));
}

class Deliberation {
public:
    Deliberation(const View& view, Random& random, Effort effort, const Network& network)
        : view_(view),
          random_(random),
          effort_(effort),
          sample_(deal(view, random)),
          estimator_(network),
          judge_(sample_, estimator_, WorkBudget(most_hard_work)) {}

    Move best_move(bool may_play) {
        if (!is_choosing_an_action(view_)) return race(at_a_glance(answers_to_weigh(view_)));

        std::vector<Plan> plans = effort_.playouts > 0 ? judge_.best_actions(sample_, 4 * most_shortlisted)
                                                       : std::vector{judge_.best_action(sample_)};
        if (plans[0].wins()) return plans[0].move;
        // A chameleon's throw can change what it copies, so that one is weighed like a technique.
        const auto use = free_use_before(view_, plans[0].move);
        if (use && !view_.traits(view_.mover().hand[use->cards[0].at].guise).copies) return *use;

        std::vector<Plan> others;
        if (may_play) others = candidates_of(view_, Verb::use);
        if (may_play) std::ranges::copy(candidates_of(view_, Verb::play), std::back_inserter(others));
        std::ranges::copy(at_a_glance(std::move(others)), std::back_inserter(plans));
        // Of two that look alike the action stays first, so that no technique is played for nothing.
        std::ranges::stable_sort(plans, {}, &Plan::turns);
        return race(std::move(plans));
    }

private:
    /// The best few by their mean over some deals. Most are dropped after the first two.
    std::vector<Plan> at_a_glance(std::vector<Plan> plans) {
        if (plans.empty()) return plans;
        constexpr int first_deals = 2;
        const auto glance = [&](const State& state, const Move& move) { return judge_.glance_at(state, move); };
        try_on_deals(plans, view_, first_deals, random_, judge_, glance);
        plans.resize(std::min(plans.size(), most_shortlisted));
        try_on_deals(plans, view_, effort_.glances - first_deals, random_, judge_, glance);
        for (Plan& plan : plans) plan.turns /= static_cast<float>(std::max(effort_.glances, first_deals));
        return plans;
    }

    /// Plays these sorted plans out in heats of equal effort, and drops the worse half after each.
    Move race(std::vector<Plan> plans) {
        shortlist(plans, hopeless);
        const float turns_per_chance = 1 / chance_per_turn(plans[0].turns);
        for (Plan& plan : plans) plan.turns *= first_impression;
        const auto heats = static_cast<int>(std::bit_width(plans.size() - 1));
        while (plans.size() > 1 && effort_.playouts > 0 && !judge_.is_tired()) {
            const int deals = effort_.playouts / heats / static_cast<int>(plans.size());
            try_on_deals(plans, view_, deals, random_, judge_, [&](const State& state, const Move& move) {
                return (1 - chance_after(state, move, judge_)) * turns_per_chance;
            });
            plans.resize((plans.size() + 1) / 2);
        }
        return plans[0].move;
    }

    const View& view_;
    Random& random_;
    Effort effort_;
    State sample_;
    NetworkEstimator estimator_;
    Judge judge_;
};

}  // namespace

Move hard_move(const View& view, bool may_play, Random& random, Effort effort, const Network& network) {
    if (const auto answer = plain_answer(view, random)) return *answer;
    if (const auto stack = freak_hands_stack(view)) return *stack;
    return Deliberation(view, random, effort, network).best_move(may_play);
}

}  // namespace gamenight::kilta::ai
