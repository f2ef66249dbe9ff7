#include "games/kilta/bots/reasons.hpp"

#include "games/kilta/bots/progress.hpp"
#include "games/kilta/bots/roles.hpp"
#include "games/kilta/rules/abilities.hpp"
#include "games/kilta/rules/answers.hpp"
#include "games/kilta/rules/check.hpp"
#include "games/kilta/rules/copying.hpp"
#include "games/kilta/rules/market.hpp"
#include "games/kilta/rules/scope.hpp"
#include "games/kilta/text/rules_text.hpp"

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

std::string_view purpose_of(const Content& content, const Steps& steps) {
    const std::vector<Gain> gains = gains_of(content, steps);
    const auto first = std::ranges::find_if(gains, [](const Gain& gain) { return gain.amount > 0; });
    if (first == gains.end()) return "kilta.why.play-for-chance";
    switch (first->role) {
        case Role::redraws:
        case Role::swaps_piles: return "kilta.why.play-for-draws";
        case Role::thins_hand:
        case Role::thins_discard:
        case Role::plants: return "kilta.why.play-to-shed";
        case Role::raises:
        case Role::wagers:
        case Role::stretches:
        case Role::eases_stack:
        case Role::mixes_sets:
        case Role::admits_junk:
        case Role::recalls: return "kilta.why.play-for-values";
        case Role::rolls: return "kilta.why.roll";
        case Role::renews_market: return "kilta.why.play-for-market";
        case Role::builds_by_luck: return "kilta.why.play-for-stack";
        case Role::forces_discard:
        case Role::raids:
        case Role::taxes: return "kilta.why.play-to-hinder";
        case Role::trades:
        case Role::mixes_hands:
        case Role::exchanges: return "kilta.why.play-to-trade";
        case Role::gains_money:
        case Role::cheapens:
        case Role::overpays:
        case Role::buys_from_bin: return "kilta.why.play-to-afford";
        case Role::waits:
        case Role::reserves:
        case Role::widens_hand: return "kilta.why.play-for-later";
        case Role::acts_again:
        case Role::builds_again: return "kilta.why.play-for-action";
        default: return "kilta.why.play-for-card";
    }
}

Reason reason_to_play(const Table& table, const Move& play) {
    const HandMask played = 1U << play.cards[0].at;
    if (play.slot) return reason_to_gain(table, played, card_in(table, *play.slot));
    if (play.stack) return reason_to_gain(table, played, card_at(table, play, play.cards[1]));
    const CardId face = face_used(table, play);
    return about(table, purpose_of(*table.content, table.card(face).steps), face);
}

Reason reason_to_use(const Table& table, const Move& use) {
    const Source source = use.number ? standing_uses(table)[*use.number].run.source
                                     : use_in_hand(table, face_used(table, use), use.cards[0].at).source;
    const Steps& steps = steps_of(table, source);
    const bool turns_up =
        steps[0].block == Block::move && steps[0].cards->pile.is(Zone::market_deck) && steps[0].to->pile.is(Zone::bin);
    const bool was_waiting = source.ability == Source::technique;
    return {turns_up      ? "kilta.why.throw-market-top"
            : was_waiting ? "kilta.why.pay-to-go-on"
                          : purpose_of(*table.content, steps),
            &name_of(*table.content, source)};
}

Reason reason_to_choose(const Table& table, const Move& answer) {
    if (is_guess(table)) return {.phrase = "kilta.why.guess", .n = *answer.number};
    if (table.question == Question::number && asking_step(table).block == Block::change)
        return {.phrase = "kilta.why.set-value", .n = *answer.number};
    if (answer.cards.empty()) return {"kilta.why.best-answer"};
    const CardId card = card_at(table, answer, answer.cards[0]);
    if (table.question == Question::copy_in_refill) return about(table, "kilta.why.copy-in-refill", card);
    const Step& step = asking_step(table);
    const bool is_moved = step.block == Block::move && answer.seat == table.active;
    const bool is_kept = is_moved && step.to->pile.of.kind == Who::Kind::you && step.to->pile.is(Zone::hand);
    if (is_kept) return reason_to_gain(table, 0, card);
    if (is_moved && step.to->pile.is(Zone::bin) && !table.running.back().targets.empty())
        return about(table, "kilta.why.throw", card);
    const bool is_spent = table.question == Question::payment ||
                          (is_moved && !step.to->pile.is(Zone::reserve) && step.cards->pile.of.kind == Who::Kind::you &&
                           (step.cards->pile.is(Zone::hand) || step.to->pile.is(Zone::bin)));
    return is_spent ? about(table, "kilta.why.give", card) : Reason{"kilta.why.best-answer"};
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
    return {table.question == Question::extra_build      ? "kilta.why.no-more-building"
            : table.question == Question::copy_in_refill ? "kilta.why.no-copy"
                                                         : "kilta.why.best-answer"};
}

}  // namespace gamenight::kilta::ai
