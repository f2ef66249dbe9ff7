// The answers to what a step asks: which there are, whether one will do, and where it is kept for the step.
#pragma once

#include "games/kilta/rules/arguments.hpp"
#include "games/kilta/rules/dealer.hpp"
#include "games/kilta/rules/market.hpp"

namespace gamenight::kilta {

/// The step whose question is open.
const Step& asking_step(const Table& table);

bool is_guess(const Table& table);

/// Where an answer's picks point: the chooser's hand, the market, or else the question's own list.
Zone answer_zone(const Table& table);
/// The cards that can be named, for a `Question::cards` or a payment.
Candidates answer_candidates(const Table& table);
Located located_by(const Table& table, const Pick& pick);
/// Whether the card that is picked will be used, so that a chameleon says what it copies.
bool answer_copies(const Table& table);
/// What the cards of an answer and the payer's money come to. Out of turn, cards count as they are printed.
tl::expected<Payment, Refusal> tendered(const Table& table, const Move& answer);

/// Whether `done` is an answer.
bool may_decline(const Table& table);
/// For a `choose` whose cards exist.
Verdict check_step_answer(const Table& table, const Move& answer);
/// Takes an answer that `check` has accepted, and closes the question.
void take_answer(Dealer& dealer, const Move& answer);

}  // namespace gamenight::kilta
