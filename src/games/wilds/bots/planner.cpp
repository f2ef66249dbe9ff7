#include "games/wilds/bots/planner.hpp"

#include <algorithm>

#include "games/wilds/bots/lookahead.hpp"
#include "games/wilds/bots/reasons.hpp"
#include "games/wilds/rules/moves.hpp"
#include "games/wilds/rules/rules.hpp"

namespace gamenight::wilds::ai {

using sim::Advice;
using sim::Level;

namespace {

Scope scope_of(Level level) {
    if (level == Level::easy) return {.width = 2, .trips = 1, .alike = 1};
    if (level == Level::hard) return {.width = 16, .trips = 3, .alike = 3};
    return {.width = 6, .trips = 2, .alike = 2};
}

/// For a second look at a turn that seems to end in defeat.
Scope widened(Scope scope) {
    scope.width = 40;
    scope.trips = 8;
    scope.alike = 6;
    return scope;
}

bool loses_climber(const Line& line) {
    State end = line.state;
    if (!end.is_over()) play_out_threat(end, nullptr);
    return end.final_turns && end.phase != Phase::won;
}

/// For one plan. An ordinary one tries a few thousand.
constexpr std::int64_t most_moves_tried = 140'000;

/// How many ways to play a turn `hard` tries against the turns that follow.
constexpr std::size_t hard_lines = 4;

/// Where the party has the least left to do. Those who are still to be placed are left out of account.
Advice<Move> best_start(const View& view, Seat seat, Atlas& atlas) {
    Workload workload(view, atlas);
    Table table = view;
    for (Climber& climber : table.climbers) climber.defeated = !climber.at;
    table.climber(seat).defeated = false;
    const auto work_from = [&](Space space) {
        table.climber(seat).at = space;
        return workload.left_in(table).journeys;
    };
    const Move start{
        .verb = Verb::start, .seat = seat, .to = std::ranges::min(view.giant().starting_spaces(), {}, work_from)};
    return {start, reason_for(view, start, view)};
}

/// Which card a loss of grip took cannot be foreseen, and is no cause for a new plan.
View without_pile_faces(View view) {
    for (Climber& climber : view.climbers) {
        std::ranges::fill(climber.deck, SkillId{});
        std::ranges::fill(climber.discard, SkillId{});
    }
    return view;
}

}  // namespace

bool Planner::catch_up(const View& view) {
    if (std::exchange(turn_, view.turn) != view.turn) unhelpful_ = {};
    plan_.erase(plan_.begin(), std::ranges::find(plan_, without_pile_faces(view), &Stage::table));
    return !plan_.empty();
}

void Planner::make_plan(const View& view, SeatSet helpers, std::size_t offer, Atlas& atlas, Random& random) {
    const bool is_hard = level_ == Level::hard;
    Random dealer(random.next_seed());
    State state = deal(view, dealer);
    Workload workload(view, atlas);
    const Appraisal appraisal(view, workload, level_ == Level::easy ? Foresight::none : Foresight::next_threats);
    const bool looks_ahead = is_hard && (view.phase == Phase::activating || view.ap > 1);
    Scope scope = scope_of(level_);
    scope.lines = looks_ahead ? hard_lines : 1;
    scope.helpers = helpers;
    scope.offer = offer;
    // A move takes longer to judge on a large board.
    WorkBudget budget(most_moves_tried / (1 + view.giant().columns * view.giant().rows / 300));
    std::vector<Line> lines = search_turn(state, appraisal, scope, budget);
    if ((lines.front().worth <= Appraisal::certain_loss || (is_hard && loses_climber(lines.front()))) &&
        !budget.is_spent() && !view.final_turns) {
        lines = search_turn(state, appraisal, widened(scope), budget);
    }
    const Line& line = best_in_the_long_run(lines, workload, dealer, budget);

    plan_.clear();
    const auto add = [&](const Move& move) {
        const View table = wilds::view(state, {});
        const bool is_hopeless = line.worth <= Appraisal::certain_loss && move.verb != Verb::pick;
        plan_.push_back({without_pile_faces(table),
                         {move, is_hopeless ? sim::Reason{"wilds.why.no-hope"} : reason_for(table, move, line.state)}});
    };
    for (const Move& move : line.moves) {
        add(move);
        apply_legal(state, move, nullptr);
    }
    if (state.turn == view.turn && !state.is_over()) add(closing_move(state, appraisal));
}

Advice<Move> Planner::decide(const View& view, Seat seat, Atlas& atlas, Random& random) {
    if (view.phase == Phase::placing) return best_start(view, seat, atlas);
    if (catch_up(view)) {
        const Advice<Move>& next = plan_.front().advice;
        if (next.move.seat == seat) return next;
        unhelpful_.add(next.move.seat);
    }
    // The others have had their offer, so the plan must begin with this seat.
    make_plan(view, helpers_of(view, seat), view.seat_count(), atlas, random);
    return plan_.front().advice;
}

std::optional<Advice<Move>> Planner::interject(const View& view, Seat seat, Atlas& atlas, Random& random) {
    const std::size_t seats = view.seat_count();
    const auto place_of = [&](Seat other) { return (index(other) + seats - index(*to_move(view))) % seats; };
    if (catch_up(view)) {
        const Seat next = plan_.front().advice.move.seat;
        const bool was_passed_over = place_of(next) > 0 && place_of(next) < place_of(seat);
        if (was_passed_over) {
            unhelpful_.add(next);
            plan_.clear();
        }
    }
    if (plan_.empty()) make_plan(view, helpers_of(view, seat), place_of(seat), atlas, random);
    const Advice<Move>& next = plan_.front().advice;
    return next.move.seat == seat ? std::optional(next) : std::nullopt;
}

std::vector<Move> Planner::moves() const {
    std::vector<Move> all;
    all.reserve(plan_.size());
    for (const Stage& stage : plan_) all.push_back(stage.advice.move);
    return all;
}

SeatSet Planner::helpers_of(const View& view, Seat seat) const {
    if (level_ != Level::hard) return {};
    SeatSet helpers(seat);
    for (const Seat other : view.survivors()) {
        if (!(unhelpful_ | strangers_).contains(other)) helpers.add(other);
    }
    return helpers;
}

}  // namespace gamenight::wilds::ai
