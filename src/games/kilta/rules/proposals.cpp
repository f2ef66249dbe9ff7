#include "games/kilta/rules/proposals.hpp"

#include <algorithm>
#include <compare>
#include <map>
#include <vector>

#include "games/kilta/rules/check.hpp"
#include "games/kilta/rules/draft.hpp"
#include "games/kilta/rules/market.hpp"
#include "games/kilta/rules/moves.hpp"
#include "games/kilta/rules/set_totals.hpp"

namespace gamenight::kilta {
namespace {

/// What a move takes from the hand. Less is better, and junk is a gain to be rid of.
struct Outlay {
    int animal_value = 0;
    int animals = 0;
    int junk_kept = 0;

    auto operator<=>(const Outlay&) const = default;
};

Outlay outlay_of(const Table& table, const Move& move) {
    Outlay outlay;
    for (const Pick& pick : move.cards) {
        const CardId card = card_at(table, move, pick);
        if (table.is_junk(card)) {
            --outlay.junk_kept;
        } else {
            outlay.animal_value += table.card(card).value;
            ++outlay.animals;
        }
    }
    return outlay;
}

/// The walk names the first of several twins, so one of those stands in for the twin that the player picked.
bool take_in(const Table& table, Move& build, const Picks& wanted) {
    for (const Pick& pick : wanted) {
        if (build.names(pick)) continue;
        Pick* twin = std::ranges::find_if(build.cards, [&](const Pick& each) {
            const auto is_it = [&](const Pick& other) { return other.is_same_card(each); };
            if (each.zone != pick.zone || std::ranges::any_of(wanted, is_it)) return false;
            return are_twins(table, build, each, pick);
        });
        if (twin == build.cards.end()) return false;
        twin->at = pick.at;
    }
    return !check(table, build);
}

/// The table at the buyer's next turn, as far as it is known: nothing is drawn, and nobody else has moved.
Table after_paying(Table table, const Picks& payment, Slot slot) {
    Player& buyer = table.mover();
    for (std::size_t at = buyer.hand.size(); at-- > 0;) {
        if (std::ranges::count(payment, at, &Pick::at) > 0) buyer.discard.push_back(buyer.hand.take(at).id);
    }
    if (!buyer.hand.full()) buyer.hand.push_back({card_in(table, slot)});
    for (HandCard& card : buyer.hand) card.guise = table.printed(card.id);
    table.raise = 0;
    return table;
}

/// How much of the next stack the hand holds.
int stack_in_hand(const Table& table) {
    const int wanted = table.mover().next_stack();
    if (!for_each_move(table, Verb::build, [](const Move& /*build*/) { return false; })) return wanted;
    SetTotals totals;
    for (const HandCard& card : table.mover().hand) {
        if (!table.is_junk(card.id)) totals.add(table.card(card.id).set, table.card(card.id).value);
    }
    return totals.best_up_to(wanted - 1);
}

/// One purchase for each set of cards, whatever they copy, from the least outlay up.
std::vector<Move> purchases_by_outlay(const Table& table, Slot slot) {
    std::map<std::pair<Outlay, std::uint32_t>, Move> found;
    for_each_purchase(table, slot, [&](const Move& purchase) {
        std::uint32_t cards = 0;
        for (const Pick& pick : purchase.cards) cards |= 1U << pick.at;
        found.try_emplace({outlay_of(table, purchase), cards}, purchase);
        return true;
    });
    std::vector<Move> purchases;
    purchases.reserve(found.size());
    for (const auto& [rank, purchase] : found) purchases.push_back(purchase);
    return purchases;
}

}  // namespace

std::optional<Move> propose_stack(const Table& table, const Picks& including) {
    std::optional<Move> best;
    for_each_move(table, Verb::build, [&](const Move& found) {
        if (best && outlay_of(table, *best) <= outlay_of(table, found)) return true;
        if (Move build = found; take_in(table, build, including)) best = build;
        return true;
    });
    return best;
}

std::optional<Move> propose_payment(const Table& table, Slot slot) {
    if (check_moment(table, Verb::buy) || card_in(table, slot) == no_card) return std::nullopt;
    std::optional<Move> best;
    int most_spared = -1;
    for (const Move& purchase : purchases_by_outlay(table, slot)) {
        const int spared = stack_in_hand(after_paying(table, purchase.cards, slot));
        if (spared <= most_spared) continue;
        best = purchase;
        most_spared = spared;
        if (spared == table.mover().next_stack()) break;
    }
    return best;
}

}  // namespace gamenight::kilta
