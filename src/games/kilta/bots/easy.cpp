#include <algorithm>

#include "games/kilta/bots/levels.hpp"
#include "games/kilta/bots/progress.hpp"
#include "games/kilta/rules/check.hpp"
#include "games/kilta/rules/moves.hpp"
#include "games/kilta/rules/proposals.hpp"
#include "games/kilta/rules/selections.hpp"

namespace gamenight::kilta::ai {
namespace {

bool is_alphabetically_before(const Table& table, const Move& a, const Move& b) {
    const auto name = [&](CardId id) -> std::string_view { return table.card(id).id; };
    const auto sorted_ids = [&](const Move& move) {
        FixedVector<CardId, max_hand> ids;
        for (const Pick& pick : move.cards) ids.push_back(card_at(table, move, pick));
        std::ranges::sort(ids, {}, name);
        return ids;
    };
    return std::ranges::lexicographical_compare(sorted_ids(a), sorted_ids(b), {}, name, name);
}

/// Keeps the move of the highest rank.
struct Favourite {
    std::optional<Move> move;
    int rank = 0;

    bool consider(const Table& table, const Move& other, int other_rank) {
        if (move && (other_rank < rank || (other_rank == rank && !is_alphabetically_before(table, other, *move))))
            return false;
        move = other;
        rank = other_rank;
        return true;
    }
};

std::optional<Move> smallest_build(const Table& table) {
    Favourite best;
    WorkBudget budget(most_selections);
    for_each_build(table, budget, [&](const Move& build) {
        best.consider(table, build, -static_cast<int>(build.cards.size()));
        return true;
    });
    return budget.is_spent() ? propose_stack(table) : best.move;
}

/// Orders purchases by progress, then value, the lowest slot and the cards paid. Each has a byte.
int purchase_rank(const Table& table, int progress, Slot slot, std::size_t paid) {
    const int value = table.card(card_in(table, slot)).value;
    return ((progress * 256 + value) * 256 - surcharge(slot)) * 256 + static_cast<int>(paid);
}

std::optional<Move> purchase_with_most_progress(const Table& table) {
    WorkBudget budget(most_selections);
    Selections hand(table, Verb::buy, budget);
    // No payment leaves more progress than the whole hand has. Tried in that order, most slots are ruled out unseen.
    const Progress whole_hand(table, 0);
    std::array<int, market_slots> ceilings{};
    for (std::size_t at = 0; at < market_slots; ++at) {
        const auto slot = id_at<Slot>(at);
        if (is_for_sale(table, slot) && price(table, slot) <= hand.means())
            ceilings[at] = purchase_rank(table, whole_hand.with(table.market[at]), slot, max_hand);
    }
    Favourite best;
    for (auto ceiling = std::ranges::max_element(ceilings); *ceiling > best.rank;
         ceiling = std::ranges::max_element(ceilings)) {
        *ceiling = 0;
        const auto slot = static_cast<Slot>(ceiling - ceilings.begin());
        for_each_payment(hand, slot, price(table, slot), [&](const Move& payment, const Guises& /*cards*/) {
            const int progress = Progress(table, hand_cards_in(payment.cards)).with(card_in(table, slot));
            if (best.consider(table, payment, purchase_rank(table, progress, slot, payment.cards.size())))
                best.move->slot = slot;
            return true;
        });
    }
    return best.move;
}

Move whole_hand_discarded(const Table& table) {
    Move move{.verb = Verb::discard, .seat = table.active};
    for (std::size_t at = 0; at < table.mover().hand.size(); ++at) move.cards.push_back(pick_at(Zone::hand, at));
    return move;
}

}  // namespace

bool for_each_answer(const Table& table, const MoveVisitor<Move>& visit) {
    // There may be too many of the others to come to it.
    return for_each_move(table, Verb::done, visit) && for_each_move(table, Verb::choose, visit);
}

Move first_answer(const Table& table) {
    Move answer{.verb = Verb::done, .seat = *to_move(table)};
    for_each_move(table, Verb::choose, [&](const Move& move) {
        answer = move;
        return false;
    });
    return answer;
}

Move easy_move(const Table& table) {
    const Move decline{.verb = Verb::done, .seat = table.active};
    switch (table.question) {
        case Question::action:
            if (const auto build = smallest_build(table)) return *build;
            if (const auto purchase = purchase_with_most_progress(table)) return *purchase;
            return whole_hand_discarded(table);
        case Question::extra_build: return smallest_build(table).value_or(decline);
        case Question::copy_in_refill:
            return decline;
            // A guess, or the rest of a technique that somebody else began in this seat.
        default: return first_answer(table);
    }
}

}  // namespace gamenight::kilta::ai
