#pragma once

#include "games/wilds/composer/previews.hpp"
#include "games/wilds/composer/table_view.hpp"
#include "games/wilds/rules/refusal.hpp"

namespace gamenight::wilds {

/// What the players are in the middle of choosing, from the first pick to whole moves. It draws nothing.
class WildsComposer {
public:
    using Submit = std::function<void(const std::vector<Move>&)>;

    WildsComposer(const TableView& table, Submit submit) : table_(table), submit_(std::move(submit)) {}

    /// Brings `previews` and `targets` up to date with the view and with what has been chosen.
    void refresh();

    const Previews& previews() const { return previews_; }

    const Reach& reach(Seat seat, int ap) { return previews_.reach(seat, ap); }
    const std::vector<Move>& rescues() { return previews_.rescues(); }
    /// An anytime move that still lacks a target, and what that may be.
    const std::optional<Move>& aimed() const { return aimed_; }
    const std::vector<Argument>& targets() const { return targets_; }

    /// Moves that wait for a yes.
    const std::vector<Move>& risky() const { return risky_; }

    /// A route that waits for the word whether the mushrooms on its way are picked.
    const std::vector<Move>& passing() const { return passing_; }
    Verb travel() const { return travel_; }
    bool sizes_strike() const { return sizes_strike_; }
    bool goes_safely() const { return goes_safely_; }
    bool is_taught() const { return table_.is_taught; }
    const FixedVector<std::uint8_t, max_cards>& discards() const { return discards_; }

    /// What choosing a space means now, if anything.
    std::optional<Verb> board_verb() const;

    /// Which route is taken, where there are two.
    const Route& preferred(const Routes& ways) const;

    void choose_travel(Verb verb);
    void size_strike();
    void swap_route() { goes_safely_ = !goes_safely_; }
    void toggle_discard(std::uint8_t card);

    /// Plays a move, or keeps it while its targets are chosen. An only possible climber is not asked for.
    void advance(Move move);

    /// Plays whole moves, but asks first if they would cause a fall or a defeat.
    void attempt(std::vector<Move> moves);
    void agree_to_risk();
    /// Attempts the route, but asks first if it passes a mushroom.
    void follow(const Route& route);
    void pass_mushrooms(bool picks_them);
    /// Waits for the move's target, if it is legal and has one to choose. Returns whether it does.
    bool aim(const Move& move);
    /// Ends the activation and goes on to the next turn, unless something must be decided on the way.
    void finish_turn();
    void drop_aim() { aimed_.reset(); }

    /// An offer to `advance` with this move, which is refused if the rules or the seat's owner forbid it.
    Offer offer(std::string id, const Move& move);

    /// The same as a button, with a warning if the move would cause a fall or a defeat, and the forecast for
    /// whoever it moves.
    Offer offer(std::string id, const Move& move, std::string label, Emphasis emphasis, std::string note = {});

    /// Takes back the last choice. Returns false if there was none.
    bool step_back();

    /// Forgets every choice, as after a move.
    void clear();

    /// Whether the players have gone on to a new choice since the last call.
    bool take_advanced() { return std::exchange(advanced_, false); }

private:
    const TableView& table_;
    Submit submit_;
    Previews previews_;
    std::optional<Move> aimed_;
    std::vector<Argument> targets_;
    std::vector<Move> risky_;
    std::vector<Move> passing_;
    FixedVector<std::uint8_t, max_cards> discards_;
    Verb travel_ = Verb::climb;
    bool sizes_strike_ = false;
    bool goes_safely_ = false;
    bool advanced_ = false;
};

/// The offer with the refusal on it, if there is one.
Offer judged(Offer offer, const Verdict& verdict, const TableView& table);

}  // namespace gamenight::wilds
