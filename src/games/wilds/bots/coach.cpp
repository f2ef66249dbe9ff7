#include "games/wilds/bots/coach.hpp"

#include <algorithm>

#include "games/wilds/bots/planner.hpp"
#include "games/wilds/bots/rehearsed_turn.hpp"
#include "games/wilds/bots/turn_search.hpp"
#include "games/wilds/rules/rules.hpp"
#include "games/wilds/text/notation.hpp"
#include "games/wilds/text/wording.hpp"

namespace gamenight::wilds {

namespace {

struct HardPlan {
    sim::Advice<Move> first;
    std::vector<Move> moves;
};

HardPlan plan_from(const View& view, SeatSet bots, ai::Atlas& atlas) {
    Random random(static_cast<std::uint64_t>(view.turn));
    ai::Planner planner(sim::Level::hard, bots);
    const sim::Advice<Move> first = planner.decide(view, *to_move(view), atlas, random);
    return {first, planner.moves()};
}

/// Of the other good ways to play the turn, what a beginner would choose: the hardest strike, and then the least harm.
std::optional<RehearsedTurn> obvious_turn(const State& start, const RehearsedTurn& chosen, ai::Atlas& atlas,
                                          const text::Words& words) {
    ai::Workload workload(start, atlas);
    const ai::Appraisal appraisal(start, workload, ai::Foresight::none);
    WorkBudget budget(12'000 / (1 + start.giant().columns * start.giant().rows / 300));
    std::optional<RehearsedTurn> obvious;
    for (const ai::Line& line :
         ai::search_turn(start, appraisal, {.width = 6, .trips = 2, .alike = 2, .lines = 12}, budget)) {
        RehearsedTurn turn = RehearsedTurn::of(start, line.moves);
        if (turn.against(chosen, words).empty()) continue;
        const auto appeal = [](const RehearsedTurn& each) { return std::pair(each.crystals_struck(), -each.harm()); };
        if (!obvious || appeal(turn) > appeal(*obvious)) obvious = std::move(turn);
    }
    return obvious;
}

sim::Counsel counsel_of(const View& view, const HardPlan& plan, const RehearsedTurn& turn, const text::Names& names,
                        const text::Words& words) {
    const bool is_hopeless = plan.first.reason.phrase == "wilds.why.no-hope";
    const auto orders_from = [&](std::size_t first) {
        return in_both_languages(words, [&](const text::Words& each) { return turn.orders(names, each, first) + '.'; });
    };
    sim::Counsel counsel{spell(view, plan.first.move), orders_from(0),
                         in_both_languages(words, [&](const text::Words& each) {
                             return is_hopeless ? explain(plan.first.reason, each) : turn.outcome(names, each);
                         })};
    for (std::size_t at = 1; at < turn.stages.size(); ++at)
        counsel.later.push_back({spell(turn.stages[at].table, turn.stages[at].move), orders_from(at)});
    if (const Move end{.verb = Verb::end, .seat = view.active}; !turn.stages.empty() && plan.moves.back() == end)
        counsel.later.push_back({spell(view, end), orders_from(turn.stages.size())});
    return counsel;
}

/// A few are enough to know a plan by.
std::string first_orders(const std::string& orders) {
    std::size_t end = 0;
    for (int count = 0; count < 3 && end != std::string::npos; ++count) end = orders.find(" → ", end + 1);
    return end == std::string::npos ? orders : orders.substr(0, end) + " …";
}

/// None if one of them is refused on this deal.
std::optional<std::vector<Move>> read_all(State state, std::span<const std::string> written) {
    std::vector<Move> moves;
    for (const std::string& text : written) {
        const auto move = read_move(state, text);
        if (move && move->verb == Verb::end) break;
        if (!move || apply(state, *move, nullptr)) return std::nullopt;
        moves.push_back(*move);
    }
    return moves;
}

}  // namespace

sim::Counsel counsel_for(const View& view, SeatSet bots, const text::Names& names, const text::Words& words) {
    ai::Atlas atlas(view);
    const HardPlan plan = plan_from(view, bots, atlas);
    if (!view.threat_is_revealed()) {
        const Move& move = plan.first.move;
        const auto order = [&](const text::Words& each) {
            return move.verb == Verb::start ? each("wilds.coach.start", {{"space", label(*move.to)}}) : "";
        };
        return {spell(view, move), in_both_languages(words, order),
                in_both_languages(words, [&](const text::Words& each) { return explain(plan.first.reason, each); })};
    }

    Random random(0);
    const State start = deal(view, random);
    const RehearsedTurn turn = RehearsedTurn::of(start, plan.moves);
    sim::Counsel counsel = counsel_of(view, plan, turn, names, words);
    const std::optional<RehearsedTurn> obvious =
        turn.end.is_over() ? std::nullopt : obvious_turn(start, turn, atlas, words);
    if (!obvious) return counsel;
    counsel.reason = in_both_languages(words, [&](const text::Words& each) {
        return each(counsel.reason) + '\n' +
               each("wilds.coach.why-not",
                    {{"what", first_orders(text::past_common_start(obvious->orders(names, each),
                                                                   turn.orders(names, each), " → "))}}) +
               ' ' + obvious->against(turn, each);
    });
    return counsel;
}

std::optional<sim::Slip> slip_in(const View& view, std::span<const std::string> made, SeatSet bots,
                                 const text::Names& names, const text::Words& words) {
    constexpr std::uint64_t deals = 3;
    // The hard bot itself may choose a line that is appraised up to two and a half points below its best.
    constexpr ai::Points wavering = 3 * ai::one_ap;
    constexpr ai::Points most_counted = 12 * ai::one_ap;
    ai::Atlas atlas(view);
    const HardPlan plan = plan_from(view, bots, atlas);
    ai::Workload workload(view, atlas);
    const ai::Appraisal appraisal(view, workload, ai::Foresight::next_threats);
    std::optional<sim::Slip> least;
    for (std::uint64_t dealt = 0; dealt < deals; ++dealt) {
        Random random(dealt);
        const State start = deal(view, random);
        const std::optional<std::vector<Move>> moves = read_all(start, made);
        if (!moves) return std::nullopt;
        const RehearsedTurn played = RehearsedTurn::of(start, *moves);
        const RehearsedTurn better = RehearsedTurn::of(start, plan.moves);
        const ai::Points cost = appraisal.worth(better.end) - appraisal.worth(played.end);
        // A difference that cannot be put in numbers would teach nothing.
        const bool could_win = better.end.phase == Phase::won;
        if (cost < wavering || (!could_win && played.against(better, words).empty())) return std::nullopt;
        if (least && least->cost <= cost) continue;
        const bool is_fatal =
            played.end.survivors().size() < better.end.survivors().size() || played.end.phase == Phase::lost;
        const std::string_view price = could_win             ? "wilds.coach.price.win"
                                       : is_fatal            ? "wilds.coach.price.defeat"
                                       : cost > most_counted ? "wilds.coach.price.much"
                                                             : "wilds.coach.price.points";
        least = {static_cast<double>(cost),
                 in_both_languages(words,
                                   [&](const text::Words& each) {
                                       return each(price, {{"n", cost / ai::one_ap}});
                                   }),
                 in_both_languages(words,
                                   [&](const text::Words& each) {
                                       const std::string waste =
                                           played.unspent > 0
                                               ? each("wilds.coach.unspent", {{"n", played.unspent}}) + ' '
                                               : "";
                                       return played.orders(names, each) + ". " + waste + played.outcome(names, each);
                                   }),
                 counsel_of(view, plan, better, names, words)};
        if (!could_win)
            least->better.reason = in_both_languages(words, [&](const text::Words& each) {
                return each("wilds.coach.why-not-played") + ' ' + played.against(better, each);
            });
    }
    return least;
}

}  // namespace gamenight::wilds
