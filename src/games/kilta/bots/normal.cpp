#include "games/kilta/bots/levels.hpp"
#include "games/kilta/bots/search.hpp"

namespace gamenight::kilta::ai {
namespace {

std::optional<Plan> best_at_a_glance(const View& view, std::vector<Plan> plans, const Judge& judge, Random& random) {
    constexpr int glances = 4;

    if (plans.empty()) return std::nullopt;
    try_on_deals(plans, view, glances, random, judge,
                 [&](const State& state, const Move& move) { return judge.glance_at(state, move) / glances; });
    return plans[0];
}

}  // namespace

Move normal_move(const View& view, bool may_play, Random& random, const Weights& weights) {
    const State sample = deal(view, random);
    if (const auto answer = plain_answer(view, random)) return *answer;
    if (const auto stack = freak_hands_stack(view)) return *stack;
    const WeightedSum estimator(weights);
    constexpr std::int64_t most_normal_work = 200'000;
    const Judge judge(sample, estimator, WorkBudget(most_normal_work));
    if (!is_choosing_an_action(view)) return best_at_a_glance(view, answers_to_weigh(view), judge, random)->move;

    const Plan action = judge.best_action(sample);
    if (action.wins()) return action.move;
    if (const auto use = free_use_before(view, action.move)) return *use;
    if (!may_play) return action.move;
    std::vector<Plan> others = candidates_of(view, Verb::play);
    std::ranges::copy(candidates_of(view, Verb::use), std::back_inserter(others));
    const auto technique = best_at_a_glance(view, std::move(others), judge, random);
    return technique && technique->turns < action.turns ? technique->move : action.move;
}

}  // namespace gamenight::kilta::ai
