#include "games/wilds/bots/lookahead.hpp"

#include <algorithm>

#include "games/wilds/rules/rules.hpp"
#include "games/wilds/rules/view.hpp"

namespace gamenight::wilds::ai {
namespace {

constexpr std::size_t deals_a_round = 4;
constexpr int turns_ahead = 2;
constexpr Scope quick_scope{.width = 3, .trips = 1, .alike = 2};

/// A line that is appraised this far below the best is not worth the deals.
constexpr Points hopeless_gap = 250;

/// A line's own appraisal counts as this many deals, which steadies so small a sample.
constexpr int prior_deals = 2;

/// How far one future may stray from the present, so that a single win or loss does not decide.
constexpr Points worst_future = -30 * one_ap;
constexpr Points best_future = 15 * one_ap;

void close_turn(State& state, Workload& workload) {
    if (state.is_over() || state.phase == Phase::activating) return;
    const Appraisal appraisal(state, workload, Foresight::next_threats);
    for (const int turn = state.turn; state.turn == turn && !state.is_over();) {
        apply_legal(state, closing_move(state, appraisal), nullptr);
    }
}

/// The `nth` future of a line. Every line meets the same threats in it, and the futures take turns in which comes next.
State future_of(const Line& line, std::uint64_t seed, std::size_t nth) {
    Random random(seed, nth);
    const View seen = view(line.state, {});
    State state = deal(seen, random);
    const std::size_t left = turns_left_in_round(state);
    const std::size_t first = state.threats.size() - left;
    FixedVector<ThreatId, max_threats> ids;
    for (std::size_t at = 0; at < left; ++at) ids.push_back(seen.threats[first + at].id);
    Random(seed).shuffle(ids);
    for (std::size_t at = 0; at < left; ++at) state.threats[first + at].id = ids[(at + nth) % left];
    return state;
}

Points play_on(State state, Workload& workload, WorkBudget& budget) {
    Points worth = 0;
    for (int turn = 0; turn < turns_ahead; ++turn) {
        close_turn(state, workload);
        const Appraisal appraisal(state, workload, Foresight::next_threats);
        if (state.is_over()) return appraisal.worth(state);
        const Line line = search_turn(state, appraisal, quick_scope, budget).front();
        state = line.state;
        worth = line.worth;
    }
    return worth;
}

}  // namespace

const Line& best_in_the_long_run(std::span<const Line> lines, Workload& workload, Random& random, WorkBudget& budget) {
    struct Contender {
        const Line* line;
        Points total;
        Points latest = 0;
    };
    std::vector<Contender> contenders;
    const Points best = lines.front().worth;
    for (const Line& line : lines) {
        if (line.worth >= best - hopeless_gap) contenders.push_back({&line, line.worth * prior_deals});
    }
    const std::uint64_t seed = random.next_seed();
    // Successive halving: the better half of the lines go on to more deals.
    for (std::size_t dealt = 0; contenders.size() > 1; dealt += deals_a_round) {
        for (std::size_t nth = dealt; nth < dealt + deals_a_round && !budget.is_spent(); ++nth) {
            for (Contender& each : contenders)
                each.latest = play_on(future_of(*each.line, seed, nth), workload, budget);
            // A deal that was cut short would be unfair to the last lines.
            if (budget.is_spent()) break;
            for (Contender& each : contenders) each.total += std::clamp(each.latest - best, worst_future, best_future);
        }
        std::ranges::stable_sort(contenders, std::greater{}, &Contender::total);
        contenders.resize(contenders.size() / 2);
    }
    return *contenders.front().line;
}

}  // namespace gamenight::wilds::ai
