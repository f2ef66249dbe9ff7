#include "games/kilta/bots/coach.hpp"

#include <algorithm>
#include <cmath>

#include "games/kilta/bots/levels.hpp"
#include "games/kilta/bots/lookahead.hpp"
#include "games/kilta/bots/plan_wording.hpp"
#include "games/kilta/rules/market.hpp"
#include "games/kilta/rules/reveals.hpp"
#include "games/kilta/rules/rules.hpp"
#include "games/kilta/text/notation.hpp"
#include "sim/job.hpp"

namespace gamenight::kilta {

namespace {

/// A larger hand takes long to weigh, so it gets one move and no comparison.
bool is_ordinary(const View& view) {
    constexpr std::size_t largest_hand = 9;
    return view.mover().hand.size() <= largest_hand;
}

/// The same table always gets the same advice, so that a plan holds from one hint to the next.
Move hard_choice(const View& view, bool may_play) {
    Random random(static_cast<std::uint64_t>(view.turn));
    return ai::hard_move(view, may_play, random);
}

std::vector<CardId> sorted_hand(const auto& table) {
    std::vector<CardId> cards;
    for (const auto& card : table.mover().hand) cards.push_back(card.id);
    std::ranges::sort(cards);
    return cards;
}

/// Two techniques can fetch each other for ever. A bot counts its moves to get out, but a hint has no memory.
bool comes_round_again(const View& start, const Move& first) {
    constexpr int longest_round = 4;
    Random random(0);
    State state = deal(start, random);
    for (int made = 0; made < longest_round; ++made) {
        const Move move = made == 0 ? first : hard_choice(view(state, start.viewer), true);
        if (move.verb != Verb::play) return false;
        apply_legal(state, move, nullptr);
        if (state.turn != start.turn || to_move(state) != first.seat) return false;
        if (sorted_hand(state) == sorted_hand(start) && state.market == start.market) return true;
    }
    return false;
}

Move best_move(const View& view) {
    const Move move = hard_choice(view, true);
    return is_ordinary(view) && comes_round_again(view, move) ? hard_choice(view, false) : move;
}

struct TurnPlan {
    std::vector<Stage> stages;
    bool is_open = false;  // the rest depends on what is still hidden
};

TurnPlan plan_from(View table) {
    constexpr std::size_t longest = 4;
    Random random(0);
    TurnPlan plan;
    while (true) {
        const Move move = best_move(table);
        plan.stages.push_back({table, move});
        State state = deal(table, random);
        Events events;
        apply_legal(state, move, &events);
        if (state.turn != table.turn || !to_move(state)) return plan;
        const bool reveals =
            std::ranges::any_of(events, [&](const Event& event) { return reveal_in(event, move.seat).has_value(); });
        plan.is_open = reveals || to_move(state) != move.seat || plan.stages.size() == longest || !is_ordinary(table);
        if (plan.is_open) return plan;
        table = view(state, table.viewer);
    }
}

/// Chances to win, from 0 to 1.
struct Comparison {
    double one = 0;
    double other = 0;
    double noise = 0;  // the standard error of their difference
};

Comparison compare(const View& table, const Move& one, const Move& other, int deals) {
    // Not the deals that the bot chose by, which would flatter its choice.
    Random random(static_cast<std::uint64_t>(table.turn), 1);
    const ai::NetworkEstimator estimator(ai::fitted_network());
    const ai::Judge judge(deal(table, random), estimator, WorkBudget(std::int64_t{40'000} * deals));
    Comparison means;
    double squares = 0;
    for (int dealt = 0; dealt < deals; ++dealt) {
        sim::interruption_point();
        const State state = deal(table, random);
        const double with_one = ai::chance_after(state, one, judge);
        const double with_other = ai::chance_after(state, other, judge);
        means.one += with_one / deals;
        means.other += with_other / deals;
        squares += (with_one - with_other) * (with_one - with_other) / deals;
    }
    means.noise =
        std::sqrt(std::max(0.0, squares - (means.one - means.other) * (means.one - means.other)) / (deals - 1));
    return means;
}

int percent(double chance) {
    return static_cast<int>(std::lround(100 * chance));
}

/// What a beginner would do, unless that is what the plan comes to anyway.
std::optional<Move> obvious_move(const TurnPlan& plan) {
    const View& table = plan.stages.front().table;
    if (table.question != Question::action || !is_ordinary(table)) return std::nullopt;
    // A free use rules nothing out.
    if (plan.is_open && plan.stages.front().move.verb == Verb::use) return std::nullopt;
    const Move obvious = ai::easy_move(table);
    const Move& last = plan.stages.back().move;
    const bool is_same =
        obvious.verb == last.verb &&
        (!obvious.slot || card_in(table, *obvious.slot) == card_in(plan.stages.back().table, *last.slot));

    return is_same || obvious.verb == Verb::discard ? std::nullopt : std::optional(obvious);
}

sim::Counsel counsel_of(const TurnPlan& plan, const text::Names& names, const text::Words& words) {
    const auto steps = [&](const text::Words& each) {
        std::vector<std::string> orders;
        orders.reserve(plan.stages.size() + 1);

        for (const Stage& stage : plan.stages) orders.push_back(word_move(stage, names, each));
        if (plan.is_open) orders.push_back(each("coach.see-what-comes"));
        return text::join(orders, " → ") + '.';
    };
    const Stage& first = plan.stages.front();
    return {spell(first.table, first.move), in_both_languages(words, steps),
            in_both_languages(words, [&](const text::Words& each) { return word_gain(plan.stages, each); })};
}

}  // namespace

sim::Counsel counsel_for(const View& view, const text::Names& names, const text::Words& words) {
    constexpr int deals = 24;
    const TurnPlan plan = plan_from(view);
    sim::Counsel counsel = counsel_of(plan, names, words);
    const std::optional<Move> obvious = obvious_move(plan);
    if (!obvious) return counsel;
    const Comparison chances = compare(view, plan.stages.front().move, *obvious, deals);
    counsel.reason = in_both_languages(words, [&](const text::Words& each) {
        const bool is_worse = percent(chances.one) > percent(chances.other);
        return each(counsel.reason) + ' ' + word_drawback({view, *obvious}, each) + ' ' +
               each(is_worse ? "kilta.coach.chances" : "kilta.coach.close",
                    {{"n", percent(chances.other)}, {"m", percent(chances.one)}});
    });
    return counsel;
}

std::optional<sim::Slip> slip_in(const View& view, const Move& made, const text::Names& names,
                                 const text::Words& words) {
    constexpr int deals = 64;
    // The hard bot's own moves hardly ever come out further below its second opinion.
    constexpr double wavering = 0.05;
    if (view.question != Question::action || !is_ordinary(view)) return std::nullopt;
    const Move best = best_move(view);
    if (best == made) return std::nullopt;
    const Comparison chances = compare(view, best, made, deals);
    const double cost = chances.one - chances.other;
    // A win at once is certain, whatever the bot thinks.
    const bool could_win = best.verb == Verb::build && view.mover().next_stack() == stacks_to_win;
    if (could_win ? percent(chances.other) == 100 : cost - 2 * chances.noise < wavering) return std::nullopt;

    const auto price = [&](const text::Words& each) {
        return each("kilta.coach.price", {{"n", percent(chances.other)}, {"m", percent(chances.one)}});
    };
    return {{cost, in_both_languages(words, price),
             in_both_languages(words,
                               [&](const text::Words& each) {
                                   return word_move({view, made}, names, each) + '.';
                               }),
             counsel_of(plan_from(view), names, words)}};
}

}  // namespace gamenight::kilta
