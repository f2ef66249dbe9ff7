#pragma once

#include <functional>

#include "kilta/draft.hpp"
#include "kilta/view.hpp"

namespace gamenight::screens {

/// Turns clicks into a move: first a selection of cards, then whatever the rules ask to make it whole.
class KiltaComposer {
public:
    using Submit = std::function<void(const kilta::Move&)>;

    /// `view` is the table's own, and changes under the composer only when it has been cleared.
    KiltaComposer(const kilta::View& view, Submit submit) : view_(view), submit_(std::move(submit)) {}

    /// In the order clicked, which is the order in which they are discarded.
    const kilta::Picks& selected() const { return selected_; }
    std::optional<kilta::Slot> slot() const { return slot_; }

    void toggle(const kilta::Pick& pick);

    /// Choosing a card to buy also selects a payment: `advised` or the proposed one, unless the player's own will do.
    void toggle(kilta::Slot slot, const std::optional<kilta::Move>& advised = {});

    /// A stack that has the selected cards in it, or during a purchase any stack.
    const std::optional<kilta::Move>& stack();

    /// Selects the cards of this move, and nothing else.
    void select(const kilta::Move& move);

    /// The selection as a move of this kind.
    kilta::Draft draft_for(kilta::Verb verb) const;

    /// Submits the draft if it is whole or can go only one way. Otherwise it is kept, and `prompt` asks for more.
    void advance(kilta::Draft draft);

    /// What the player must choose now, whether a draft or the game is asking.
    std::optional<kilta::Prompt> prompt() const;
    const std::optional<kilta::Draft>& draft() const { return draft_; }

    /// Drops the draft, or else the selection. Returns false if there was neither.
    bool step_back();
    void clear();

private:
    const kilta::View& view_;
    Submit submit_;
    kilta::Picks selected_;
    std::optional<kilta::Slot> slot_;
    std::optional<kilta::Draft> draft_;
    bool is_proposed_ = false;  // the player has not touched the selection
    std::optional<kilta::Move> stack_;
    bool knows_stack_ = false;
};

}  // namespace gamenight::screens
