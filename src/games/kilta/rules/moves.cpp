#include "games/kilta/rules/moves.hpp"

#include <algorithm>

#include "games/kilta/rules/abilities.hpp"
#include "games/kilta/rules/check.hpp"
#include "games/kilta/rules/draft.hpp"
#include "games/kilta/rules/selections.hpp"
#include "games/kilta/rules/set_totals.hpp"

namespace gamenight::kilta {
namespace {

/// Rules out most hands far sooner than a walk through their selections. A chameleon counts as all its copies at once.
bool may_build(const Table& table) {
    if (!table.terms.empty()) return true;
    const Player& mover = table.mover();
    FixedVector<Guise, UINT8_MAX> cards;
    for (std::size_t at = 0; at < mover.hand.size(); ++at) {
        if (cards.size() + Copies::capacity() > UINT8_MAX) return true;
        if (table.traits(mover.hand[at].guise).copies) {
            for (const Copy& way : ways_to_use(table, use_of_hand_card(table, at))) cards.push_back(way.guise);
        } else {
            cards.push_back(mover.hand[at].guise);
        }
    }
    bool mixes_sets = false;
    bool admits_junk = false;
    for (const Guise& card : cards) {
        const Traits& traits = table.traits(card);
        if (traits.recalls > 0 || (traits.stretch > 0 && table.is_junk(card.face))) return true;
        mixes_sets |= traits.mixes_sets;
        admits_junk |= traits.admits_junk;
    }
    SetTotals totals;
    for (const Guise& card : cards) {
        if (table.is_junk(card.face)) continue;
        totals.add(mixes_sets ? SetId{} : table.card(card.face).set, table.worth(card), table.traits(card).stretch);
    }
    for (std::size_t at = 0; admits_junk && at < cards.size(); ++at) {
        if (table.is_junk(cards[at].face)) totals.add_to_all(table.worth(cards[at]));
    }
    return totals.best_up_to(mover.next_stack()) == mover.next_stack();
}

bool for_each_discard(const Table& table, const Visitor& visit) {
    WorkBudget unlimited;
    return Selections(table, Verb::discard, unlimited)
        .walk<Payment>([](const Payment& /*sum*/) { return true; },
                       [&](const Move& move, const Guises& /*cards*/, const Payment& /*sum*/) { return visit(move); });
}

/// Whether a hand card, or something that it can copy, has a free use left or is a technique, as the verb needs.
bool may_lead(const Table& table, Verb verb, std::size_t at) {
    const auto fits = [&](const Guise& card) {
        return verb == Verb::use ? table.traits(card).has_free_use && !card.spent
                                 : table.card(card.face).is_technique();
    };
    Use use = use_of_hand_card(table, at);
    if (!table.traits(use.guise).copies) return fits(use.guise);
    use.free = verb == Verb::use;
    return std::ranges::any_of(ways_to_use(table, use), fits, &Copy::guise);
}

bool for_each_standing_use(const Table& table, const Visitor& visit) {
    const std::size_t count = table.is_lively() ? standing_uses(table).size() : 0;
    for (std::size_t nth = 0; nth < count; ++nth) {
        if (!visit({.verb = Verb::use, .seat = table.active, .number = nth})) return false;
    }
    return true;
}

/// For the moves that start with one hand card: `use` and `play`.
bool for_each_with_one_card(const Table& table, Verb verb, const Visitor& visit) {
    const Hand& hand = table.mover().hand;
    for (std::size_t at = 0; at < hand.size(); ++at) {
        if (!may_lead(table, verb, at)) continue;
        const auto twin = [&](const HandCard& card) { return card.is_twin_of(hand[at]); };
        if (std::any_of(hand.begin(), hand.begin() + at, twin)) continue;
        const Move move{.verb = verb, .seat = table.active, .cards = {pick_at(Zone::hand, at)}};
        if (!for_each_completion(table, {move}, visit)) return false;
    }
    return true;
}

}  // namespace

bool for_each_build(const Table& table, WorkBudget& budget, const Visitor& visit) {
    if (!may_build(table)) return true;
    const int wanted = stack_total(table);
    const auto can_grow = [&](const StackTotal& total) { return total.least <= wanted && total.cards < max_stack; };
    return Selections(table, Verb::build, budget)
        .walk<StackTotal>(can_grow, [&](const Move& move, const Guises& cards, const StackTotal& total) {
            return !total.can_be(wanted) || check_stack(table, move.cards, cards) || visit(move);
        });
}

bool for_each_purchase(const Table& table, Slot slot, const Visitor& visit) {
    if (!is_for_sale(table, slot)) return true;
    WorkBudget unlimited;
    Selections hand(table, Verb::buy, unlimited);
    return for_each_payment(hand, slot, price(table, slot), [&](const Move& selection, const Guises& payment) {
        Move move = selection;
        move.slot = slot;
        if (!visit(move)) return false;
        for (int junk = 1; junk <= most_junk_thrown(table, slot, payment); ++junk) {
            move.number = junk;
            if (!visit(move)) return false;
        }
        return true;
    });
}

bool for_each_move(const Table& table, Verb verb, const Visitor& visit) {
    if (check_moment(table, verb)) return true;
    switch (verb) {
        case Verb::buy:
            for (std::size_t slot = 0; slot <= index(bin_slot); ++slot) {
                if (!for_each_purchase(table, id_at<Slot>(slot), visit)) return false;
            }
            return true;
        case Verb::build: {
            WorkBudget unlimited;
            return for_each_build(table, unlimited, visit);
        }
        case Verb::discard: return for_each_discard(table, visit);
        case Verb::use: return for_each_with_one_card(table, verb, visit) && for_each_standing_use(table, visit);
        case Verb::play: return for_each_with_one_card(table, verb, visit);
        case Verb::choose:
        case Verb::done: break;
    }
    return for_each_completion(table, {Move{.verb = verb, .seat = *to_move(table)}}, visit);
}

bool for_each_move(const Table& table, const Visitor& visit) {
    // The kinds with the most moves come last, so that a list that is cut short still has the others.
    constexpr std::array verbs{Verb::choose, Verb::done, Verb::build, Verb::use, Verb::play, Verb::buy, Verb::discard};
    return std::ranges::all_of(verbs, [&](Verb verb) { return for_each_move(table, verb, visit); });
}

}  // namespace gamenight::kilta
