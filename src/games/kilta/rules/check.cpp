#include "games/kilta/rules/check.hpp"

#include "games/kilta/rules/abilities.hpp"
#include "games/kilta/rules/answers.hpp"
#include "games/kilta/rules/arguments.hpp"
#include "games/kilta/rules/market.hpp"
#include "games/kilta/rules/places.hpp"
#include "games/kilta/rules/scope.hpp"
#include "games/kilta/rules/stall.hpp"
#include "games/kilta/rules/study.hpp"

namespace gamenight::kilta {
namespace {

/// Where the `nth` card of a move may come from. A technique's arguments are checked with the technique.
bool comes_from_right_place(const Table& table, const Move& move, std::size_t nth) {
    const Zone zone = move.cards[nth].zone;
    if (move.verb == Verb::play && nth > 0) return true;
    if (move.verb == Verb::build && zone == Zone::discard) return true;
    return zone == answer_zone(table);
}

Verdict check_cards_exist(const Table& table, const Move& move) {
    for (std::size_t nth = 0; nth < move.cards.size(); ++nth) {
        const Pick& pick = move.cards[nth];
        if (card_at(table, move, pick) == no_card || !comes_from_right_place(table, move, nth)) {
            return refuse("kilta.refused.card-not-there");
        }
        for (std::size_t earlier = 0; earlier < nth; ++earlier) {
            if (pick.is_same_card(move.cards[earlier])) {
                return refuse("kilta.refused.named-twice", card_at(table, move, pick));
            }
        }
    }
    return std::nullopt;
}

Verdict check_purchase(const Table& table, const Move& move) {
    if (!move.slot) return refuse("kilta.refused.slot-unsaid");
    const auto payment = resolve_all(table, move);
    if (!payment) return payment.error();
    if (const Verdict refusal = check_payment(table, *move.slot, *payment)) return refusal;
    if (!move.number) return std::nullopt;

    const CardId bought = card_in(table, *move.slot);
    if (powers_of(table, bought).throws_junk_when_bought == 0) return refuse("kilta.refused.throws-no-junk", bought);
    const int most = most_junk_thrown(table, *move.slot, *payment);
    if (*move.number > most) return refuse("kilta.refused.too-much-junk", most);
    return std::nullopt;
}

Verdict check_build(const Table& table, const Move& move) {
    const auto cards = resolve_all(table, move);
    return cards ? check_stack(table, move.cards, *cards) : cards.error();
}

Verdict check_free_use(const Table& table, const Move& move) {
    if (move.number && move.cards.empty())
        return *move.number < standing_uses(table).size() ? Verdict() : refuse("kilta.refused.no-such-use");
    if (move.cards.size() != 1 || move.number) return refuse("kilta.refused.use-one");
    const auto cards = resolve_all(table, move);
    if (!cards) return cards.error();
    const Guise& card = cards->back();
    if (!table.traits(card).has_free_use) return refuse("kilta.refused.no-free-use", card.face);
    if (card.spent) return refuse("kilta.refused.used-already", card.face);
    const Run use = use_in_hand(table, card.face, move.cards[0].at);
    if (!can_start(table, use)) return refuse("kilta.refused.cost-unmet", card.face);
    if (!may_use(table, use)) return refuse("kilta.refused.not-now", card.face);
    return std::nullopt;
}

Verdict check_technique(const Table& table, const Move& move) {
    if (move.cards.empty()) return refuse("kilta.refused.play-one");
    const auto copy = resolve(table, use_in(table, move, 0), move.cards[0].target);
    if (!copy) return copy.error();
    const CardId face = copy->guise.face;
    if (!table.card(face).is_technique()) return refuse("kilta.refused.not-a-technique", face);
    const CardDefinition& card = table.card(face);
    if (is_banned(table, Quantity::no_playing, face)) return refuse("kilta.refused.no-playing", face);
    if (opening_cost(card.steps) != nullptr) {
        const Run run = new_run(table, {face, card.set, Source::technique, table.active}, face, {{Zone::junk_pile}});
        if (!can_start(table, run, move.cards[0].at)) return refuse("kilta.refused.cost-unmet", face);
    }
    return check_arguments(table, move, face);
}

Verdict check_refill_answer(const Table& table, const Move& move) {
    if (move.cards.size() != 1 || move.number) return refuse("kilta.refused.choose-one");

    const Use use = use_in(table, move, 0);
    if (!table.traits(use.guise).copies) return refuse("kilta.refused.does-not-copy", use.card);
    const auto copy = resolve(table, use, move.cards[0].target);
    if (!copy) return copy.error();
    // With nothing to copy it would stay as it is, and could be chosen for ever.
    if (!copy->target.named()) return refuse("kilta.refused.does-not-copy", use.card);
    if (table.traits(copy->guise).hand_size == 0) return refuse("kilta.refused.draws-nothing", copy->guise.face);
    return std::nullopt;
}

}  // namespace

CardId card_at(const Table& table, const Move& move, const Pick& pick) {
    const auto in = [&](const auto& pile) { return pick.at < pile.size() ? pile[pick.at] : no_card; };
    const Player& mover = table.picker();
    switch (pick.zone) {
        case Zone::hand: return pick.at < mover.hand.size() ? mover.hand[pick.at].id : no_card;
        case Zone::discard: return in(mover.discard);
        case Zone::market: return in(table.market);
        case Zone::bin: return in(table.bin);
        case Zone::aside:
            return pick.at < table.asking.candidates.size() ? card_at(table, table.asking.candidates[pick.at])
                                                            : no_card;
        case Zone::stall: {
            if (move.opponents.empty() || index(move.opponents[0]) >= table.seat_count()) return no_card;
            const auto& stall = table.player(move.opponents[0]).stall;
            return move.stack && *move.stack < stall.size() ? in(stall[*move.stack]) : no_card;
        }
        default: return no_card;
    }
}

Verdict check_moment(const Table& table, Verb verb) {
    const auto only_if = [](bool fits, RuleId rule) { return fits ? Verdict() : refuse(rule); };
    switch (table.question) {
        case Question::game_over: return refuse("refused.game-over");
        case Question::action:
            return only_if(verb != Verb::choose && verb != Verb::done, "kilta.refused.nothing-asked");
        case Question::extra_build:
            return only_if(verb == Verb::build || verb == Verb::use || verb == Verb::done,
                           "kilta.refused.only-a-build");
        case Question::copy_in_refill:
            return only_if(verb == Verb::choose || verb == Verb::done, "kilta.refused.answer-first");
        case Question::manual: return only_if(verb == Verb::done, "kilta.refused.answer-first");
        default:
            return only_if(verb == Verb::choose || (verb == Verb::done && may_decline(table)),
                           "kilta.refused.answer-first");
    }
}

Verdict check(const Table& table, const Move& move) {
    if (const Verdict refusal = check_moment(table, move.verb)) return refusal;
    if (move.seat != to_move(table)) return refuse("refused.not-your-move");
    if (const Verdict refusal = check_cards_exist(table, move)) return refusal;
    switch (move.verb) {
        case Verb::buy: return check_purchase(table, move);
        case Verb::build: return check_build(table, move);
        case Verb::discard: return check_no_targets(table, move, 0);
        case Verb::use: return check_free_use(table, move);
        case Verb::play: return check_technique(table, move);
        case Verb::choose:
            return table.question == Question::copy_in_refill ? check_refill_answer(table, move)
                                                              : check_step_answer(table, move);
        case Verb::done: break;
    }
    return std::nullopt;
}

}  // namespace gamenight::kilta
