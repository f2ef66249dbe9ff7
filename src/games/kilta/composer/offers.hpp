#pragma once

#include "games/kilta/composer/composer.hpp"
#include "games/kilta/composer/table_view.hpp"
#include "games/kilta/rules/refusal.hpp"

namespace gamenight::kilta {

/// What each card, seat and verb offers the viewer as things stand. Make one anew after every choice. Its offers
/// need only the composer, so they may outlive it.
class Offers {
public:
    /// `advised` is a hinted move, whose payment is proposed when its card is chosen.
    Offers(const TableView& table, KiltaComposer& composer, const std::optional<Move>& advised = {});

    KiltaComposer& composer() const { return composer_; }

    /// The question that must be answered before anything else, if any.
    const std::optional<Prompt>& prompt() const { return prompt_; }

    /// Whether the viewer can start choosing cards for this kind of move now.
    bool may_start(Verb verb) const { return table_.can_act && !why_not(verb); }
    bool has_stack() const { return table_.can_act && !prompt_ && composer_.stack(); }
    /// The hinted one, until the player picks cards of their own. There must be one.
    const Move& stack() const {
        return advised_ && advised_->verb == Verb::build && composer_.selected().empty() ? *advised_
                                                                                         : *composer_.stack();
    }

    /// Takes a draft or an option further, or says why it cannot be.
    Offer advance(std::string id, const Draft& draft) const;

    Offer hand_card(std::size_t at) const;
    /// A card so far down in a pile that is being looked through. Some discards can go into a stack.
    Offer pile_card(Place pile, std::size_t depth) const;
    Offer slot(Slot slot) const;

    /// Goes through what can be afforded from the cheapest slot up, and after the last of it to nothing.
    Offer next_slot() const;

    /// One of the `standing_uses`.
    Offer standing_use(std::size_t nth) const;
    /// The selection as a move of this kind.
    Offer verb(Verb verb, std::string_view word, char key) const;

    /// Selects the cards of the proposed stack, or builds it once they are selected.
    Offer build(std::string id) const;

private:
    Offer judged(Offer offer, const Verdict& verdict) const;
    Verdict why_not(Verb verb) const;
    const Option* option_at(Zone zone, std::size_t at) const;

    const TableView& table_;
    KiltaComposer& composer_;
    std::optional<Move> advised_;
    std::optional<Prompt> prompt_;
};

/// The id of the offer that takes one of a prompt's options.
std::string option_id(const Prompt& prompt, const Option& option);

}  // namespace gamenight::kilta
