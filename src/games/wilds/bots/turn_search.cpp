#include "games/wilds/bots/turn_search.hpp"

#include <algorithm>
#include <deque>
#include <limits>
#include <memory_resource>
#include <unordered_map>
#include <unordered_set>

#include "games/wilds/bots/fingerprint.hpp"
#include "games/wilds/bots/shortlist.hpp"
#include "games/wilds/bots/weights.hpp"
#include "games/wilds/rules/check.hpp"
#include "games/wilds/rules/climber.hpp"
#include "games/wilds/rules/moves.hpp"
#include "games/wilds/rules/routes.hpp"
#include "games/wilds/rules/rules.hpp"
#include "games/wilds/rules/threats.hpp"
#include "sim/job.hpp"

namespace gamenight::wilds::ai {
namespace {

/// Of two lines that end alike, the shorter is better.
constexpr Points move_cost = 1;
constexpr Points own_defeat_cost = 30 * one_ap;

/// How much further than the points a card may take a dodge.
constexpr int usual_leap = 2;

/// Free moves could go on for ever in somebody's pack.
constexpr int longest_line = 16;

void land_fallers(Effects& effects) {
    const State& state = effects.state();
    while (is_anyone_falling(state) && !state.is_over()) {
        const Seat seat = *first_faller(state);
        effects.fall_to(seat, next_ledge_below(state, *state.climber(seat).at));
    }
}

/// Anytime moves are tried only from then on, since almost all of them can wait for the activation.
bool has_begun(const Table& table) {
    return table.phase != Phase::activating || is_anyone_falling(table);
}

/// Where a climber is, or is about to land.
std::optional<Space> landing_of(const Table& table, Seat seat) {
    const Climber& climber = table.climber(seat);
    return climber.falling ? next_ledge_below(table, *climber.at) : climber.at;
}

/// Letting go pays only with the card that follows it.
bool can_use_a_fall(const Table& table, Seat seat) {
    return std::ranges::any_of(table.climber(seat).hand, [&](SkillId card) {
        return std::ranges::count(table.content->skills[card].steps, Condition::falling, &Step::condition) > 0;
    });
}

class Beam {
public:
    Beam(const State& start, const Appraisal& appraisal, const Scope& scope, WorkBudget& budget)
        : start_(start),
          appraisal_(appraisal),
          scope_(scope),
          budget_(budget),
          mover_(*to_move(start)),
          shortlist_(appraisal.workload(), scope.trips),
          seen_(1024, &arena_),
          kept_promises_(128, &arena_) {}

    std::vector<Line> run() {
        nodes_.push_back({.state = start_, .offer = scope_.offer});
        seen_.insert(fingerprint(start_));
        if (can_stop_at(start_)) {
            note_ending({.worth = worth_of_stopping(start_),
                         .slot = start_.slot,
                         .at = landing_of(start_, mover_),
                         .is_start = true});
        }
        std::size_t first = 0;
        for (depth_ = 1; depth_ <= longest_line && first < nodes_.size() && !has_won(); ++depth_) {
            for (; first < nodes_.size() && !is_tired(); ++first) expand(first);
            if (is_tired()) break;
            keep_most_promising();
        }
        return best_lines();
    }

private:
    struct Node {
        State state;
        std::size_t parent = 0;
        Move move{};
        std::size_t offer = 1;
    };

    /// A move from a node. Most are dropped, so it does not keep the state that it leads to.
    struct Branch {
        std::size_t parent = 0;
        Move move{};
        Points worth = 0;
        Points promise = 0;
        std::optional<SkillId> slot{};
        std::optional<Space> at{};
        std::uint64_t means = 0;
        bool is_start = false;
    };

    bool is_tired() const { return budget_.is_spent() && !endings_.empty(); }

    bool has_won() const {
        const Points least_win = Appraisal::certain_win - longest_line * move_cost;
        return std::ranges::any_of(endings_, [&](const Branch& ending) { return ending.worth >= least_win; });
    }

    bool is_this_turn(const State& state) const { return state.turn == start_.turn && !state.is_over(); }

    /// Nothing closes a turn that waits for a card in the slot.
    bool can_stop_at(const State& state) const { return !is_this_turn(state) || has_begun(state); }

    Points worth_of_stopping(State state) const {
        if (is_this_turn(state)) play_out_threat(state, nullptr);
        return appraisal_.worth(state) - depth_ * move_cost;
    }

    /// What a line may yet come to. The step onto a crystal pays only with the strike, so that is credited in advance.
    Points promise_of(const State& state, Points worth) const {
        const Points promise = promise_with_dodge(state, worth);
        const std::optional<Move> strike = hardest_strike(state);
        if (!strike) return promise;
        State struck = state;
        apply_legal(struck, *strike, nullptr);
        return std::max(promise, promise_with_dodge(struck, worth_of_stopping(struck)));
    }

    /// A dodge, likewise, pays only with its last step.
    Points promise_with_dodge(const State& state, Points worth) const {
        const std::optional<Space> at = state.climber(state.active).at;
        if (const auto steps = at && state.marks.contains(*at)
                                   ? steps_out_of(state.marks, state, *at, state.ap + usual_leap)
                                   : std::nullopt) {
            State dodged = state;
            dodged.marks = {};
            worth = std::max(worth, worth_of_stopping(dodged) - *steps * weights::dodge_cost);
        }
        Points unplayed = 0;
        for (const SkillId card : state.climber(mover_).hand) unplayed += appraisal_.skill_worth(card);
        return worth + state.ap * weights::unspent_ap_worth + percent_of(weights::unplayed_percent, unplayed);
    }

    /// A card drawn or a mushroom picked on the way is only this deal's guess, so no line may rely on it.
    bool relies_on_a_guess(const State& state, const Move& move) const {
        const Climber& climber = state.climber(move.seat);
        if (move.verb == Verb::skill) return !start_.climber(move.seat).hand.contains(climber.hand[move.items[0]]);
        if (move.verb != Verb::eat) return false;
        return std::ranges::none_of(start_.climbers, [&](const Climber& carrier) {
            return carrier.mushrooms.contains(climber.mushrooms[move.items[0]]);
        });
    }

    void expand(std::size_t parent) {
        const State& state = nodes_[parent].state;
        Seats helpers;
        for (std::size_t steps = nodes_[parent].offer; steps < state.seat_count(); ++steps) {
            const Seat helper = seat_after(*to_move(state), steps, state.seat_count());
            if (scope_.helpers.contains(helper)) helpers.push_back(helper);
        }
        for (const Move& move : shortlist_.of(state, helpers, has_begun(state))) {
            if (!relies_on_a_guess(state, move)) branch(parent, move);
            if (is_tired()) return;
        }
    }

    void branch(std::size_t parent, const Move& move) {
        sim::interruption_point();
        budget_.spend();
        State state = nodes_[parent].state;
        apply_legal(state, move, nullptr);
        if (!seen_.insert(fingerprint(state)).second) return;
        Branch branch{.parent = parent, .move = move, .worth = worth_of_stopping(state), .slot = state.slot};
        branch.at = landing_of(state, mover_);
        // Whoever is lost anyway should at least not bring it about.
        if (state.climber(move.seat).defeated && state.phase != Phase::won) branch.worth -= own_defeat_cost;
        if (can_stop_at(state)) note_ending(branch);
        if (!is_this_turn(state)) return;
        branch.promise = promise_of(state, branch.worth);
        branch.means = fingerprint_of_means(state);
        if (move.verb == Verb::let_go && can_use_a_fall(state, move.seat)) {
            branch.promise = std::max(
                branch.promise, promise_of(nodes_[parent].state, worth_of_stopping(nodes_[parent].state)) + one_ap);
        }
        branches_.push_back(branch);
    }

    void note_ending(const Branch& ending) {
        const auto is_alike = [&](const Branch& other) { return other.slot == ending.slot && other.at == ending.at; };
        auto rival = std::ranges::find_if(endings_, is_alike);
        if (rival == endings_.end() && endings_.size() < scope_.lines) return endings_.push_back(ending);
        if (rival == endings_.end()) rival = std::ranges::min_element(endings_, {}, &Branch::worth);
        if (ending.worth > rival->worth) *rival = ending;
    }

    State state_after(const Branch& branch) const {
        State state = nodes_[branch.parent].state;
        if (!branch.is_start) apply_legal(state, branch.move, nullptr);
        return state;
    }

    /// Lines that have the same left to spend compare fairly, so only the best of them go on. That leaves room for the
    /// lines that walk first and play their cards later.
    bool is_outdone(const Branch& branch) const {
        const auto [first, end] = kept_promises_.equal_range(branch.means);
        return static_cast<std::size_t>(std::count_if(
                   first, end, [&](const auto& other) { return other.second >= branch.promise; })) >= scope_.alike;
    }

    /// Each card in the slot has a beam of its own, or one that shields would crowd out one that must dodge.
    void keep_most_promising() {
        std::vector<std::pair<Points, std::size_t>> order;
        order.reserve(branches_.size());
        for (std::size_t at = 0; at < branches_.size(); ++at) order.emplace_back(-branches_[at].promise, at);
        std::ranges::sort(order);
        std::vector<std::optional<SkillId>> slots;
        for (const auto& [promise, at] : order) {
            const Branch& branch = branches_[at];
            if (static_cast<std::size_t>(std::ranges::count(slots, branch.slot)) == scope_.width || is_outdone(branch))
                continue;
            slots.push_back(branch.slot);
            kept_promises_.emplace(branch.means, branch.promise);
            const std::size_t seats = start_.seat_count();
            const Seat mover = *to_move(nodes_[branch.parent].state);
            const std::size_t offer = (index(branch.move.seat) + seats - index(mover)) % seats + 1;
            nodes_.push_back({state_after(branch), branch.parent, branch.move, offer});
        }
        branches_.clear();
    }

    std::vector<Line> best_lines() {
        std::ranges::stable_sort(endings_, std::greater{}, &Branch::worth);
        std::vector<Line> lines;
        for (const Branch& ending : endings_) {
            Line& line = lines.emplace_back(Line{.state = state_after(ending), .worth = ending.worth});
            if (!ending.is_start) line.moves.push_back(ending.move);
            for (std::size_t at = ending.parent; at != 0; at = nodes_[at].parent) line.moves.push_back(nodes_[at].move);
            std::ranges::reverse(line.moves);
        }
        return lines;
    }

    const State& start_;
    const Appraisal& appraisal_;
    const Scope& scope_;
    WorkBudget& budget_;
    Seat mover_;
    Shortlist shortlist_;
    int depth_ = 0;
    std::deque<Node> nodes_;
    std::vector<Branch> branches_;
    std::vector<Branch> endings_;
    std::pmr::monotonic_buffer_resource arena_;
    std::pmr::unordered_set<std::uint64_t> seen_;
    std::pmr::unordered_multimap<std::uint64_t, Points> kept_promises_;  // by the means left
};

Move best_refill(const Table& table, Seat seat, const Appraisal& appraisal) {
    // An ordinary hand has far fewer ways.
    WorkBudget budget(512);
    Move best;
    Points best_worth = std::numeric_limits<Points>::min();
    for_each_move(table, seat, Verb::refill, [&](const Move& refill) {
        Table after = table;
        Cards& hand = after.climber(seat).hand;
        for (std::size_t left = refill.items.size(); left > 0; --left) hand.take(refill.items[left - 1]);
        if (const Points worth = appraisal.worth(after); worth > best_worth) {
            best = refill;
            best_worth = worth;
        }
        return budget.spend();
    });
    // On a ledge the last card can be drawn without a fall.
    Move to_the_last = best;
    to_the_last.verb = Verb::refill_all;
    return table.terrain(*table.climber(seat).at).ledge && !check(table, to_the_last) ? to_the_last : best;
}

}  // namespace

void play_out_threat(State& state, Events* events) {
    Effects effects(state, events);
    land_fallers(effects);
    if (state.threat_is_revealed()) resolve_threat(effects);
    land_fallers(effects);
}

std::vector<Line> search_turn(const State& start, const Appraisal& appraisal, const Scope& scope, WorkBudget& budget) {
    return Beam(start, appraisal, scope, budget).run();
}

Move closing_move(const Table& table, const Appraisal& appraisal) {
    const Seat seat = *to_move(table);
    if (table.climber(seat).falling) return {.verb = Verb::fall, .seat = seat};
    if (table.phase == Phase::acting) return {.verb = Verb::end, .seat = seat};
    return best_refill(table, seat, appraisal);
}

}  // namespace gamenight::wilds::ai
