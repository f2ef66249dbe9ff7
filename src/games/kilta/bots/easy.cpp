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
    // No payment leaves more progress than the whole hand has, which rules out most of them unseen.
    const Progress whole_hand(table, 0);
    std::array<int, market_slots> ceilings{};
    for (std::size_t at = 0; at < market_slots; ++at) {
        const CardId card = table.market[at];
        if (card != no_card) ceilings[at] = purchase_rank(table, whole_hand.with(card), id_at<Slot>(at), 0);
    }
    Favourite best;
    // Junk makes no progress, so payments that differ only in it share what they leave.
    HandMask animals = 0;
    for (std::size_t at = 0; at < table.mover().hand.size(); ++at)
        animals |= (table.is_junk(table.mover().hand[at].id) ? 0U : 1U) << at;
    HandMask paid = 0;
    std::optional<Progress> left(std::in_place, table, ~HandMask{0});
    const auto weigh = [&](const Move& payment, const Guises& /*cards*/, Slot slot) {
        if (ceilings[index(slot)] + static_cast<int>(payment.cards.size()) < best.rank) return true;
        const HandMask cards = hand_cards_in(payment.cards) & animals;
        if (cards != 0 && std::exchange(paid, cards) != cards) left.emplace(table, cards);
        const int progress = (cards == 0 ? whole_hand : *left).with(card_in(table, slot));
        if (best.consider(table, payment, purchase_rank(table, progress, slot, payment.cards.size())))
            best.move->slot = slot;
        return true;
    };
    WorkBudget budget(most_selections);
    for_each_payment(table, Slot{}, id_at<Slot>(market_slots - 1), budget, weigh);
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
