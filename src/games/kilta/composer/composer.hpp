#pragma once

#include <functional>
#include <utility>

#include "games/kilta/rules/draft.hpp"
#include "games/kilta/rules/view.hpp"

namespace gamenight::kilta {

/// Turns choices into a move: first a selection of cards, then whatever the rules ask to make it whole.
class KiltaComposer {
public:
    using Submit = std::function<void(const Move&)>;

    /// `view` is the table's own, and changes under the composer only when it has been cleared.
    KiltaComposer(const View& view, Submit submit) : view_(view), submit_(std::move(submit)) {}

    /// In the order chosen, which is the order in which they are discarded.
    const Picks& selected() const { return selected_; }
    /// Those of the draft, once there is one.
    const Picks& chosen() const { return draft_ ? draft_->move.cards : selected_; }
    std::optional<Slot> slot() const { return slot_; }

    void toggle(const Pick& pick);

    /// Choosing a card to buy also selects a payment: `advised` or the proposed one, unless the player's own will do.
    void toggle(Slot slot, const std::optional<Move>& advised = {});

    /// A stack that has the selected cards in it, or during a purchase any stack.
    const std::optional<Move>& stack();

    /// Selects the cards of this move, and nothing else.
    void select(const Move& move);

    /// The selection as a move of this kind.
    Draft draft_for(Verb verb) const;

    /// Submits the draft if it is whole or can go only one way. Otherwise it is kept, and `prompt` asks for more.
    void advance(Draft draft);

    /// What the player must choose now, whether a draft or the game is asking.
    std::optional<Prompt> prompt() const;
    const std::optional<Draft>& draft() const { return draft_; }

    /// Drops the draft, or else the selection. Returns false if there was neither.
    bool step_back();
    void clear();
    /// Call it in place of `clear` when a rival has moved, with the view as it was. The selection stays as far as it
    /// can.
    void follow_rival(const View& before);

    /// Whether the player has chosen a card to buy, a proposal, a verb or an option since the last call.
    bool take_advanced() { return std::exchange(advanced_, false); }

private:
    const View& view_;
    Submit submit_;
    Picks selected_;
    std::optional<Slot> slot_;
    std::optional<Draft> draft_;
    bool is_proposed_ = false;  // the player has not touched the selection
    std::optional<Move> stack_;
    bool knows_stack_ = false;
    bool advanced_ = false;
};

}  // namespace gamenight::kilta
