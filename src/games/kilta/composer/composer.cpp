#include "games/kilta/composer/composer.hpp"

#include <algorithm>

#include "games/kilta/rules/check.hpp"
#include "games/kilta/rules/market.hpp"
#include "games/kilta/rules/proposals.hpp"

namespace gamenight::kilta {
namespace {

/// The only way on, where asking would be a formality. A card is always asked for, so that it is seen before it goes.
std::optional<Draft> foregone(const View& view, const Prompt& prompt) {
    if (prompt.options.empty()) return prompt.enough;

    if (prompt.ask != Ask::copy && prompt.ask != Ask::opponent) return std::nullopt;
    std::optional<Draft> only;
    for (const Option& option : prompt.options) {
        if (check_draft(view, option.draft)) continue;
        if (only) return std::nullopt;
        only = option.draft;
    }
    return only;
}

}  // namespace

void KiltaComposer::toggle(const Pick& pick) {
    is_proposed_ = knows_stack_ = false;
    const Pick* found = std::ranges::find(selected_, pick);
    if (found != selected_.end()) {
        selected_.take(static_cast<std::size_t>(found - selected_.begin()));
    } else if (!selected_.full()) {
        selected_.push_back(pick);
    }
}

void KiltaComposer::toggle(Slot slot, const std::optional<Move>& advised) {
    advanced_ = true;
    knows_stack_ = false;
    if (slot_ == slot) return is_proposed_ ? clear() : slot_.reset();
    slot_ = slot;
    if (!is_proposed_ && !selected_.empty() && !check_draft(view_, draft_for(Verb::buy))) return;
    if (const auto payment = advised ? advised : propose_payment(view_, slot)) select(*payment);
}

const std::optional<Move>& KiltaComposer::stack() {
    if (!std::exchange(knows_stack_, true)) stack_ = propose_stack(view_, slot_ ? Picks{} : selected_);
    return stack_;
}

void KiltaComposer::select(const Move& move) {
    clear();
    // What a card copies is asked later, like any other choice.
    for (const Pick& pick : move.cards) selected_.push_back(pick_at(pick.zone, pick.at));
    slot_ = move.slot;
    is_proposed_ = advanced_ = true;
}

Draft KiltaComposer::draft_for(Verb verb) const {
    Move move{.verb = verb, .seat = to_move(view_).value_or(view_.active)};
    if (verb != Verb::done && verb != Verb::choose) move.cards = selected_;
    if (verb == Verb::buy) move.slot = slot_;
    return {move};
}

void KiltaComposer::advance(Draft draft) {
    advanced_ = true;
    while (const auto asked = next_prompt(view_, draft)) {
        const auto next = foregone(view_, *asked);
        if (!next) {
            draft_ = draft;
            return;
        }
        draft = *next;
    }
    clear();
    submit_(draft.move);
}

std::optional<Prompt> KiltaComposer::prompt() const {
    return next_prompt(view_, draft_.value_or(draft_for(Verb::choose)));
}

bool KiltaComposer::step_back() {
    const bool had_choice = draft_ || slot_ || !selected_.empty();
    if (!draft_) clear();
    draft_.reset();
    return had_choice;
}

void KiltaComposer::clear() {
    is_proposed_ = knows_stack_ = false;
    selected_.clear();
    slot_.reset();
    draft_.reset();
}

void KiltaComposer::follow_rival(const View& before) {
    const Picks kept = selected_;
    const CardId wanted = slot_ ? card_in(before, *slot_) : no_card;
    const bool was_proposed = is_proposed_ && slot_;
    clear();
    if (before.active != view_.active || view_.question != Question::action ||
        before.mover().hand != view_.mover().hand)
        return;
    for (const Pick& pick : kept) {
        if (pick.zone == Zone::hand && !was_proposed) toggle(pick);
    }
    // The cards in the market slide along, and their prices with them.
    for (std::size_t at = 0; at <= index(bin_slot) && wanted != no_card && !slot_; ++at) {
        if (card_in(view_, id_at<Slot>(at)) == wanted && !check_affordable(view_, id_at<Slot>(at)))
            toggle(id_at<Slot>(at));
    }
    advanced_ = false;
}

}  // namespace gamenight::kilta
