#include <algorithm>
#include <tuple>

#include "bots/kilta/levels.hpp"
#include "bots/kilta/progress.hpp"
#include "kilta/check.hpp"
#include "kilta/moves.hpp"
#include "kilta/selections.hpp"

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
template <class Rank>
struct Favourite {
    std::optional<Move> move;
    Rank rank{};

    bool consider(const Table& table, const Move& other, const Rank& other_rank) {
        if (move && (other_rank < rank || (other_rank == rank && !is_alphabetically_before(table, other, *move))))
            return false;
        move = other;
        rank = other_rank;
        return true;
    }
};

std::optional<Move> smallest_build(const Table& table) {
    Favourite<int> best;
    for_each_move(table, Verb::build, [&](const Move& build) {
        best.consider(table, build, -static_cast<int>(build.cards.size()));
        return true;
    });
    return best.move;
}

std::optional<Move> purchase_with_most_progress(const Table& table) {
    Favourite<std::tuple<int, int, int, std::size_t>> best;
    const auto last_slot = id_at<Slot>(market_slots - 1);
    // A payment's slots come together, and share what it leaves in the hand.
    HandMask paid = 0;
    std::optional<Progress> left;
    for_each_payment(table, Slot{}, last_slot, [&](const Move& payment, const Guises& /*cards*/, Slot slot) {
        const HandMask cards = hand_cards_in(payment.cards);
        if (std::exchange(paid, cards) != cards) left.emplace(table, cards);
        const CardId card = card_in(table, slot);
        const std::tuple rank(left->with(card), table.card(card).value, -surcharge(slot), payment.cards.size());
        if (best.consider(table, payment, rank)) best.move->slot = slot;
        return true;
    });
    return best.move;
}

Move whole_hand_discarded(const Table& table) {
    Move move{.verb = Verb::discard, .seat = table.active};
    for (std::size_t at = 0; at < table.mover().hand.size(); ++at) move.cards.push_back(pick_at(Zone::hand, at));
    return move;
}

}  // namespace

Move first_answer(const Table& table) {
    Move answer;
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
