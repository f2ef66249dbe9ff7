#include "games/kilta/bots/reasons.hpp"

#include "games/kilta/bots/progress.hpp"
#include "games/kilta/rules/check.hpp"
#include "games/kilta/rules/copying.hpp"
#include "games/kilta/rules/market.hpp"

namespace gamenight::kilta::ai {
namespace {

using sim::Reason;

Reason about(const Table& table, std::string_view phrase, CardId card, int n = 0) {
    return {phrase, &table.card(card).name, n};
}

CardId face_used(const Table& table, const Move& move) {
    return resolve(table, use_in(table, move, 0), move.cards[0].target)->guise.face;
}

Reason reason_to_gain(const Table& table, HandMask gone, CardId card) {
    const int stack = table.mover().next_stack();
    const Progress progress(table, gone);
    const int with_it = progress.with(card);
    if (with_it <= progress.now()) return about(table, "kilta.why.gain", card);
    return about(table, with_it == stack ? "kilta.why.gain-completes" : "kilta.why.gain-nears", card, stack);
}

Reason reason_to_buy(const Table& table, const Move& buy) {
    const CardId card = card_in(table, *buy.slot);
    if (buy.number > 0) return about(table, "kilta.why.buy-sheds-junk", card, *buy.number);
    return reason_to_gain(table, hand_cards_in(buy.cards), card);
}

Reason reason_to_discard(const Table& table, const Move& discard) {
    if (discard.cards.empty()) return {"kilta.why.pass"};
    if (discard.cards.size() == table.mover().hand.size()) return {"kilta.why.discard-all"};
    if (Progress(table, hand_cards_in(discard.cards)).now() == 0) return {"kilta.why.discard-some"};
    return {.phrase = "kilta.why.discard-keeping", .n = table.mover().next_stack()};
}

std::string_view purpose_of(const Step& step) {
    switch (step.effect) {
        case Effect::draw:
        case Effect::keep_one:
        case Effect::take_top:
        case Effect::take_from_market:
        case Effect::swap_with_market:
        case Effect::swap_with_stall: return "kilta.why.play-for-card";
        case Effect::redraw_hand:
        case Effect::swap_piles: return "kilta.why.play-for-draws";
        case Effect::throw_from_hand:
        case Effect::throw_from_discard:
        case Effect::plant_card: return "kilta.why.play-to-shed";
        case Effect::raise_values:
        case Effect::guess_value: return "kilta.why.play-for-values";
        case Effect::renew_market: return "kilta.why.play-for-market";
        case Effect::build_or_throw: return "kilta.why.play-for-stack";
        case Effect::force_discard:
        case Effect::raid_deck: return "kilta.why.play-to-hinder";
        case Effect::trade_card:
        case Effect::mix_hands:
        case Effect::exchange_by_die: break;
    }
    return "kilta.why.play-to-trade";
}

Reason reason_to_play(const Table& table, const Move& play) {
    const HandMask played = 1U << play.cards[0].at;
    if (play.slot) return reason_to_gain(table, played, card_in(table, *play.slot));
    if (play.stack) return reason_to_gain(table, played, card_at(table, play, play.cards[1]));
    const CardId face = face_used(table, play);
    return about(table, purpose_of(table.card(face).steps.front()), face);
}

Reason reason_to_use(const Table& table, const Move& use) {
    const CardId face = face_used(table, use);
    return about(table, table.card(face).traits.rolls_die ? "kilta.why.roll" : "kilta.why.throw-market-top", face);
}

Reason reason_to_choose(const Table& table, const Move& answer) {
    if (answer.number) {
        const bool guesses = table.question == Question::guess_value;
        return {.phrase = guesses ? "kilta.why.guess" : "kilta.why.set-value", .n = *answer.number};
    }
    const CardId card = card_at(table, answer, answer.cards[0]);
    switch (table.question) {
        case Question::keep_card: return reason_to_gain(table, 0, card);
        case Question::give_card: return about(table, "kilta.why.give", card);
        case Question::throw_card: return about(table, "kilta.why.throw", card);
        default: return about(table, "kilta.why.copy-in-refill", card);
    }
}

}  // namespace

Reason reason_for(const Table& table, const Move& move) {
    const int stack = table.mover().next_stack();
    switch (move.verb) {
        case Verb::buy: return reason_to_buy(table, move);
        case Verb::build: return {.phrase = stack == stacks_to_win ? "kilta.why.win" : "kilta.why.build", .n = stack};
        case Verb::discard: return reason_to_discard(table, move);
        case Verb::use: return reason_to_use(table, move);
        case Verb::play: return reason_to_play(table, move);
        case Verb::choose: return reason_to_choose(table, move);
        case Verb::done: break;
    }
    return {table.question == Question::extra_build ? "kilta.why.no-more-building" : "kilta.why.no-copy"};
}

}  // namespace gamenight::kilta::ai
