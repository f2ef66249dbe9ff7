#pragma once

#include "games/kilta/composer/offers.hpp"

namespace gamenight::kilta {

/// What the viewer is to do now, and the verbs for it.
struct TurnPrompt {
    std::string heading;
    std::string text;
    std::vector<Offer> offers{};
};

/// The viewer must be able to act.
TurnPrompt prompt_for(const TableView& table, const Offers& offers);

/// Whether a step asks the player about their own last move, which they can still take back.
bool may_cancel_move(const TableView& table);

std::string question_in(const TableView& table, const Prompt& prompt);

/// How to show an option that is no card of the table. It may stand for a card all the same.
struct Choice {
    std::string label;
    CardId card = no_card;
    std::string tip{};
};
Choice choice_for(const TableView& table, const Prompt& prompt, const Option& option);
/// Where an option's card lies, if that matters.
std::string caption_for(const TableView& table, const Prompt& prompt, const Option& option);
/// Whether the open question is one for another's turn that is answered in public.
bool needs_no_hand(const Table& table);

/// What the selected cards are worth together, unless that depends on what one of them copies.
std::optional<int> selected_worth(const View& view, const KiltaComposer& composer);

/// What the selected cards leave to be paid in money, as far as there is any.
int money_spent(const View& view, const KiltaComposer& composer);
/// Of a card in the mover's hand. A chameleon that has only one thing to copy shows that already.
Guise guise_when_used(const View& view, std::size_t at);
/// "3", or "2–4" for a chameleon that is yet to be told what it copies.
std::string worth_in_figures(const View& view, std::size_t at);

}  // namespace gamenight::kilta
