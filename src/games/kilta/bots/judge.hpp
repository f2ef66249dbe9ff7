// Judges moves by how many more turns their player will need to win. All of it runs on made-up deals of a view.
#pragma once

#include "core/work_budget.hpp"
#include "games/kilta/bots/estimator.hpp"
#include "games/kilta/bots/promise.hpp"

namespace gamenight::kilta::ai {

struct Plan {
    Move move;
    float turns = 0;  // still needed after this one

    bool wins() const { return turns == 0; }
};

bool is_choosing_an_action(const Table& table);

/// What a buy, a build, a discard or `done` changes. It points into the move.
Change change_by(const Table& table, const Move& move);

/// The players that a move is aimed at, or the technique that it answers.
Seats targets_of(const Table& table, const Move& move);

class Judge {
public:
    /// It can judge any game with the same cards as `sample`. Once its budget is spent, it only takes the first thing
    /// that will do. A unit is about the work of looking at one selection of cards.
    Judge(const State& sample, const Estimator& estimator, WorkBudget budget = {})
        : notes_(sample), promises_(sample), estimator_(estimator), budget_(budget) {}

    bool is_tired() const { return budget_.is_spent(); }

    /// The best way for the active player to end their turn, or an extra build, with no technique or free passive.
    Plan best_action(const Table& table) const;

    /// The best `count` of them, best first. Unlike `best_action`, it weighs every discard.
    std::vector<Plan> best_actions(const Table& table, std::size_t count) const;

    /// The turns that the move's player needs after making it and their best action, less what it cost the opponents
    /// that it was aimed at.
    float glance_at(const State& start, const Move& move) const;

    /// For a player who holds the hand that they will act with.
    Forecast forecast(const Table& table, Seat seat) const;

    /// The turns that the active player's techniques and passives are likely to save over their best plain action.
    float saving(const Table& table) const;

    /// Makes a legal move, and pays for the work.
    void play(State& state, const Move& move) const;
    /// Settles whatever is asked until somebody may act. Only `seat` thinks about its answers.
    void answer_questions(State& state, Seat seat) const;

private:
    Forecast estimate(const Surveyor& surveyor, const Change& change, Moment moment) const;
    void within_budget(const auto& walk) const;
    /// `promise` is what lies ahead for the player then.
    float turns_after(const Surveyor& surveyor, const Change& change, float promise) const;
    float opponents_turns(const Table& table, const FixedVector<Seat, max_seats>& opponents) const;
    void weigh_builds_and_purchases(const Table& table, const Surveyor& surveyor, const auto& note) const;

    CardNotes notes_;
    Promises promises_;
    const Estimator& estimator_;
    mutable WorkBudget budget_;
    mutable int depth_ = 0;  // of questions within the answers that are being weighed
};

/// A free use to make before this action, if there is one that costs nothing and cannot spoil it.
std::optional<Move> free_use_before(const Table& table, const Move& action);

}  // namespace gamenight::kilta::ai
