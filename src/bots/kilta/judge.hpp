// Judges moves by how many more turns their player will need to win. All of it runs on made-up deals of a view.
#pragma once

#include "bots/kilta/weights.hpp"

namespace gamenight::kilta::ai {

struct Plan {
    Move move;
    float turns = 0;  // still needed after this one

    bool wins() const { return turns == 0; }
};

bool is_choosing_an_action(const Table& table);

/// What a buy, a build, a discard or `done` changes. It points into the move.
Change change_by(const Table& table, const Move& move);

class Judge {
public:
    /// It can judge any game with the same cards as `sample`.
    Judge(const State& sample, const Weights& weights) : notes_(sample), weights_(weights) {}

    /// The best way for the active player to end their turn, or an extra build, with no technique or free passive.
    Plan best_action(const Table& table) const;

    /// The best `count` of them, best first. Unlike `best_action`, it weighs every discard.
    std::vector<Plan> best_actions(const Table& table, std::size_t count) const;

    /// The turns that the move's player needs after making it and their best action, less what it cost the opponents
    /// that it was aimed at.
    float glance_at(State state, const Move& move) const;

    /// Plays the rest of the turn, the opponents' replies and the next action of the move's player, all with no
    /// techniques. Gives how many more turns than the opponents that player needs.
    float play_out(State state, const Move& move) const;

private:
    float turns_needed(const Features& features, int stack) const;
    float turns_after(const Surveyor& surveyor, const Table& table, const Change& change) const;
    float opponents_turns(const Table& table, const FixedVector<Seat, max_seats>& opponents) const;
    void weigh_builds_and_purchases(const Table& table, const Surveyor& surveyor, const auto& note) const;
    void answer_questions(State& state, Seat seat) const;
    void finish_turn(State& state, Seat seat) const;
    float let_opponents_reply(State& state, Seat seat) const;

    CardNotes notes_;
    const Weights& weights_;
};

/// A roll or a throw to make before this action, unless it could spoil it.
std::optional<Move> free_use_before(const Table& table, const Move& action);

}  // namespace gamenight::kilta::ai
